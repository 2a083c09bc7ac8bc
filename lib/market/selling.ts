import { Failure } from '@/lib/domain/failure';
import { newDraft, submitted } from '@/lib/domain/listing-edit';
import {
  LISTING_SCHEMAS,
  listingIntent,
  stockField,
  type ListingForm,
} from '@/lib/domain/listing-form';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import { writeAs, type Token } from './actor';
import { eraseListing, requireOwnListing, storeListing } from './listing-writes';
import { notify } from './notify';
import { newId } from './web-crypto';

export interface ListingSave {
  form: ListingForm;
  asDraft?: boolean;
  /** The listing being edited, with the stock it had when the form was opened. */
  editing?: { id: string; stock: number };
}

/** Creates or changes a listing, and returns its id. */
export function saveListing(
  token: Token,
  { form, asDraft, editing }: ListingSave,
): Promise<string> {
  return writeAs(token, async (tables, seller) => {
    const before = editing && (await requireOwnListing(tables, seller.id, editing.id));
    const intent = listingIntent(before, asDraft);
    const content = parseInput(LISTING_SCHEMAS[intent], form);
    // An untouched quantity must not put back what was sold while the form was open.
    if (before && content.stock === editing?.stock) content.stock = before.stock;

    const base = before ?? newDraft(content, newId(), seller.id, now());
    const listing =
      intent === 'draft'
        ? { ...base, ...content, updatedAt: now() }
        : submitted(base, content, now());
    await storeListing(tables, listing, before);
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

export function markSold(token: Token, ids: string[]): Promise<void> {
  return writeAs(token, async (tables, seller) => {
    await Promise.all(
      ids.map(async (id) => {
        const listing = await requireOwnListing(tables, seller.id, id);
        if (listing.status === 'draft') return;
        await storeListing(tables, { ...listing, markedSold: true, updatedAt: now() }, listing);
      }),
    );
  });
}

/** A listing that has sold down to 0 needs a new quantity. */
export function markAvailable(token: Token, id: string, quantity?: string): Promise<void> {
  return writeAs(token, async (tables, seller) => {
    const listing = await requireOwnListing(tables, seller.id, id);
    const stock = quantity === undefined ? listing.stock : parseInput(stockField(1), quantity);
    if (stock === 0) throw new Failure('needs-stock');
    await storeListing(tables, { ...listing, stock, markedSold: false, updatedAt: now() }, listing);
  });
}
