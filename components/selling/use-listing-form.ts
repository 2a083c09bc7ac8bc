import { useRef, useState } from 'react';
import { useMember } from '@/components/session/member-guard';
import { useEditForm, type EditFormState } from '@/components/ui/forms/use-edit-form';
import type { FieldErrors } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import type { GroupedListing } from '@/lib/domain/catalog/listing';
import { changedFields } from '@/lib/domain/edit';
import { oneOf } from '@/lib/domain/one-of';
import { pick } from '@/lib/domain/pick';
import {
  listingSchema,
  EMPTY_LISTING_FORM,
  listingIntent,
  readListingForm,
  toListingForm,
  type ListingForm,
  type ListingIntent,
} from '@/lib/domain/selling/listing-form';
import { VARIANT_FIELDS } from '@/lib/domain/selling/variant-form';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { discardUploads } from '@/stores/photos/photos';
import { saveListing } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { type VariantGrid, useVariantGrid } from './use-variant-grid';

export interface ListingFormState extends EditFormState<ListingForm> {
  grid: VariantGrid;
  save: (options: { asDraft: boolean }) => void;
  /** Whether the form opened with changes kept from before a reload. */
  isRestored: boolean;
  startOver: () => void;
}

/** The listing form, with its changes kept until they are saved. */
export function useListingForm(
  listing: GroupedListing | undefined,
  onSaved: (intent: ListingIntent, listingId: string) => void,
): ListingFormState {
  const t = useTexts(sellingTexts).variants;
  const accountId = useMember().id;
  const name = `listing:${listing?.id ?? 'new'}`;
  const saved = listing ? toListingForm(listing) : EMPTY_LISTING_FORM;
  const [kept, setKept] = useState(() => readUnsent(accountId, name));
  const [replaced] = useState(() => readUnsent(accountId, `${name}:replaced`));
  const asDraft = useRef(false);
  const grid = useVariantGrid(listing);
  const check = useValidator(() =>
    listingSchema(listingIntent(listing, asDraft.current), grid.rows.length > 1),
  );

  /** With the grid, its rows answer for their own fields. */
  function validate(values: ListingForm): FieldErrors {
    if (!grid.isShown) return check(values);
    const isSound = grid.check((row) => pick(check({ ...values, ...row }), ...VARIANT_FIELDS));
    const shared = Object.entries(check(values)).filter(([field]) => !oneOf(VARIANT_FIELDS, field));
    return { ...Object.fromEntries(shared), ...(!isSound && { variants: t.faulty }) };
  }

  /** With what the changes replace, so that a conflict is found after a reload too. */
  function keep(form: ListingForm, original: ListingForm): void {
    keepUnsent(accountId, name, changedFields(form, original));
    keepUnsent(accountId, `${name}:replaced`, changedFields(original, form));
  }

  const form = useEditForm({
    saved,
    resumed: { form: readListingForm(kept, saved), original: readListingForm(replaced, saved) },
    validate,
    async onSave({ form: values, original = saved }) {
      const editing = listing && { id: listing.id, original };
      const listingId = await saveListing({
        form: values,
        asDraft: asDraft.current,
        editing,
        ...grid.toInput(),
      });
      grid.reset();
      keep(saved, saved);
      onSaved(listingIntent(listing, asDraft.current), listingId);
      return undefined;
    },
    onChange: (edit) => keep(edit.form, edit.original),
  });

  return {
    ...form,
    grid,
    isRestored: kept !== undefined || grid.isRestored,
    save(options) {
      asDraft.current = options.asDraft;
      form.submit();
    },
    startOver() {
      discardUploads({ pictures: form.read().images }).catch(showFailure);
      form.startFrom(saved);
      grid.reset();
      setKept(undefined);
    },
  };
}
