import { useRef, useState } from 'react';
import { useMember } from '@/components/session/member-guard';
import { useForm, type FormState } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import type { ListingDetails } from '@/lib/domain/catalog/listing';
import {
  changedFields,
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

export interface ListingFormState extends FormState<ListingForm> {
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
  // The listing is live, but the form must go on from what it was when it opened.
  const [original] = useState(() => (listing ? toListingForm(listing) : EMPTY_LISTING_FORM));
  const [kept, setKept] = useState(() => readUnsent(accountId, name));
  const asDraft = useRef(false);

  const form = useForm({
    initial: readListingForm(kept, original),
    validate: useValidator(() => LISTING_SCHEMAS[listingIntent(listing, asDraft.current)]),
    async onSubmit(values) {
      const editing = listing && { id: listing.id, original };
      await saveListing({ form: values, asDraft: asDraft.current, editing });
      keepUnsent(accountId, name, undefined);
      onSaved(listingIntent(listing, asDraft.current));
    },
    onChange: (values) => keepUnsent(accountId, name, changedFields(values, original)),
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
      form.set(original);
      setKept(undefined);
    },
  };
}
