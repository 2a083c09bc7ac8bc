import { useRef, useState } from 'react';
import { useMember } from '@/components/session/member-guard';
import { useEditForm, type EditFormState } from '@/components/ui/forms/use-edit-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import type { ListingDetails } from '@/lib/domain/catalog/listing';
import { changedFields } from '@/lib/domain/edit';
import {
  EMPTY_LISTING_FORM,
  LISTING_SCHEMAS,
  listingIntent,
  readListingForm,
  toListingForm,
  type ListingForm,
  type ListingIntent,
} from '@/lib/domain/selling/listing-form';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { discardUploads } from '@/stores/photos/photos';
import { saveListing } from '@/stores/selling/listings';
import { showFailure } from '@/stores/shell/notices';

export interface ListingFormState extends EditFormState<ListingForm> {
  save: (options: { asDraft: boolean }) => void;
  /** Whether the form opened with changes kept from before a reload. */
  isRestored: boolean;
  startOver: () => void;
}

/** The listing form, with its changes kept until they are saved. */
export function useListingForm(
  listing: ListingDetails | undefined,
  onSaved: (intent: ListingIntent) => void,
): ListingFormState {
  const accountId = useMember().id;
  const name = `listing:${listing?.id ?? 'new'}`;
  const saved = listing ? toListingForm(listing) : EMPTY_LISTING_FORM;
  const [kept, setKept] = useState(() => readUnsent(accountId, name));
  const [replaced] = useState(() => readUnsent(accountId, `${name}:replaced`));
  const asDraft = useRef(false);

  /** With what the changes replace, so that a conflict is found after a reload too. */
  function keep(form: ListingForm, original: ListingForm): void {
    keepUnsent(accountId, name, changedFields(form, original));
    keepUnsent(accountId, `${name}:replaced`, changedFields(original, form));
  }

  const form = useEditForm({
    saved,
    resumed: { form: readListingForm(kept, saved), original: readListingForm(replaced, saved) },
    validate: useValidator(() => LISTING_SCHEMAS[listingIntent(listing, asDraft.current)]),
    async onSave({ form: values, original = saved }) {
      const editing = listing && { id: listing.id, original };
      await saveListing({ form: values, asDraft: asDraft.current, editing });
      keep(saved, saved);
      onSaved(listingIntent(listing, asDraft.current));
      return undefined;
    },
    onChange: (edit) => keep(edit.form, edit.original),
  });

  return {
    ...form,
    isRestored: kept !== undefined,
    save(options) {
      asDraft.current = options.asDraft;
      form.submit();
    },
    startOver() {
      discardUploads({ pictures: form.read().images }).catch(showFailure);
      form.startFrom(saved);
      setKept(undefined);
    },
  };
}
