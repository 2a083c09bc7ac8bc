import { newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { newDraft, submitted } from '@/lib/domain/selling/listing-edit';
import {
  changedFields,
  LISTING_SCHEMAS,
  listingIntent,
  stockField,
  toListingForm,
  type ListingForm,
} from '@/lib/domain/selling/listing-form';
import { changedPrice, type PriceChange } from '@/lib/domain/selling/price-change';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import { writeAs, type Token } from '../actor';
import { requireOwnListing } from '../catalog/listing-access';
import { notify } from '../notifications/notify';
import { eraseListing, storeListings } from './listing-writes';

export interface ListingSave {
  form: ListingForm;
  asDraft?: boolean;
  /** The listing being edited, with the form as it was when it opened. */
  editing?: { id: string; original: ListingForm };
}

/** Creates or changes a listing, and returns its id. */
export function saveListing(
  token: Token,
  { form, asDraft, editing }: ListingSave,
): Promise<string> {
  return writeAs(token, async (tables, seller) => {
    const before = editing && (await requireOwnListing(tables, seller.id, editing.id));
    const intent = listingIntent(before, asDraft);
    // Untouched fields must not undo a sale, or another tab's edit, made while the form was open.
    const merged =
      before && editing
        ? { ...toListingForm(before), ...changedFields(form, editing.original) }
        : form;
    const content = parseInput(LISTING_SCHEMAS[intent], merged);

    const base = before ?? newDraft(content, newId(), seller.id, now());
    const listing =
      intent === 'draft'
        ? { ...base, ...content, updatedAt: now() }
        : submitted(base, content, now());
    await storeListings(tables, [{ listing, before }]);
    if (intent === 'publish')
      await notify(tables, seller.id, { kind: 'listed', listingId: listing.id }, false);
    return listing.id;
  });
}

export function deleteListings(token: Token, ids: string[]): Promise<void> {
  return writeAs(token, async (tables, seller) => {
    await Promise.all(
      ids.map(async (id) => eraseListing(tables, await requireOwnListing(tables, seller.id, id))),
    );
  });
}

/** Returns how many were marked: drafts are passed over. */
export function markSold(token: Token, ids: string[]): Promise<number> {
  return writeAs(token, async (tables, seller) => {
    const listings = await Promise.all(ids.map((id) => requireOwnListing(tables, seller.id, id)));
    const changes = listings
      .filter(({ status }) => status !== 'draft')
      .map((before) => ({ before, listing: { ...before, markedSold: true, updatedAt: now() } }));
    await storeListings(tables, changes);
    return changes.length;
  });
}

/** A listing that has sold down to 0 needs a new quantity. */
export function markAvailable(token: Token, id: string, quantity?: string): Promise<void> {
  return writeAs(token, async (tables, seller) => {
    const listing = await requireOwnListing(tables, seller.id, id);
    const stock = quantity === undefined ? listing.stock : parseInput(stockField(1), quantity);
    if (stock === 0) throw new Failure('needs-stock');
    const available = { ...listing, stock, markedSold: false, updatedAt: now() };
    await storeListings(tables, [{ listing: available, before: listing }]);
  });
}

export function changePrices(token: Token, ids: string[], change: PriceChange): Promise<void> {
  return writeAs(token, async (tables, seller) => {
    const listings = await Promise.all(ids.map((id) => requireOwnListing(tables, seller.id, id)));
    const changes = listings.map((before) => {
      const price = changedPrice(before.price, change);
      const listing =
        before.status === 'draft'
          ? { ...before, price, updatedAt: now() }
          : submitted(before, { price }, now());
      return { before, listing };
    });
    await storeListings(tables, changes);
  });
}
