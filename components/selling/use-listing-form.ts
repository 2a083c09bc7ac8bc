import { useEffect, useRef, useState } from 'react';
import { useMember } from '@/components/session/member-guard';
import { useSchemaForm, type SchemaForm } from '@/components/ui/forms/use-schema-form';
import type { Listing } from '@/lib/domain/catalog/listing';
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
import { saveListing } from '@/stores/selling/listings';
import { showFailure } from '@/stores/shell/notices';
import { discardUploads } from '@/stores/uploads';

export interface ListingFormState extends SchemaForm<ListingForm> {
  save: (options: { asDraft: boolean }) => void;
  /** Whether the form opened with changes kept from before a reload. */
  isRestored: boolean;
  startOver: () => void;
}

/** The listing form, with its changes kept until they are saved. */
export function useListingForm(
  listing: Listing | undefined,
  onSaved: (intent: ListingIntent) => void,
): ListingFormState {
  const accountId = useMember().id;
  const name = `listing:${listing?.id ?? 'new'}`;
  // The listing is live, but the form must go on from what it was when it opened.

  const [original] = useState(() => (listing ? toListingForm(listing) : EMPTY_LISTING_FORM));
  const [kept, setKept] = useState(() => readUnsent(accountId, name));
  const asDraft = useRef(false);

  const form = useSchemaForm<ListingForm>(
    () => LISTING_SCHEMAS[listingIntent(listing, asDraft.current)],
    async (values) => {
      const editing = listing && { id: listing.id, original };
      await saveListing({ form: values, asDraft: asDraft.current, editing });
      keepUnsent(accountId, name, undefined);
      onSaved(listingIntent(listing, asDraft.current));
    },
    readListingForm(kept, original),
  );

  const { subscribe } = form.api;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => keepUnsent(accountId, name, changedFields(values, original)),
      }),
    [subscribe, accountId, name, original],
  );

  return {
    ...form,
    isRestored: kept !== undefined,
    save(options) {
      asDraft.current = options.asDraft;
      form.submit();
    },
    startOver() {
      discardUploads(form.api.getValues('images')).catch(showFailure);
      form.api.reset(original);
      keepUnsent(accountId, name, undefined);
      setKept(undefined);
    },
  };
}
