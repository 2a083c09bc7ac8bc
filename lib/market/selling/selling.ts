import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { revised } from '@/lib/domain/selling/listing-edit';
import { stockField } from '@/lib/domain/selling/listing-form';
import { changedPrice, PRICE_CHANGES } from '@/lib/domain/selling/price-change';
import { now } from '@/lib/domain/time';
import { idField, idsField, textField } from '@/lib/domain/validation';
import { requireOwnListing, requireOwnListings } from '../catalog/listing-access';
import { command } from '../operation';
import { recordBatch } from './batches';
import { eraseListings, putSeller, removeListings, storeListings } from './listing-writes';
import { screenListings } from './screening';

const bulkAction = {
  listingIds: idsField(LIMITS.sheetRows),
  canBeUndone: v.optional(v.boolean(), false),
};

export const deleteListings = command({
  access: 'member',
  input: v.strictObject(bulkAction),
  worksWhenFull: true,
  async run({ tables, actor: { id: sellerId } }, { listingIds, canBeUndone }) {
    const listings = await requireOwnListings(tables, sellerId, listingIds);
    if (!canBeUndone) return eraseListings(tables, listings);
    await removeListings(tables, listings);
    await recordBatch(
      tables,
      { sellerId, kind: 'delete', name: '', createdAt: now() },
      listings.map((listing) => ({ listing, before: listing })),
    );
  },
});

/** Returns how many were marked: drafts are passed over. */
export const markSold = command({
  access: 'member',
  input: v.strictObject(bulkAction),
  async run({ tables, actor: { id: sellerId } }, { listingIds, canBeUndone }) {
    const at = now();
    const changes = (await requireOwnListings(tables, sellerId, listingIds))
      .filter(({ status }) => status !== 'draft')
      .map((before) => ({ before, listing: { ...before, markedSold: true, updatedAt: at } }));
    await storeListings(tables, changes);
    if (canBeUndone)
      await recordBatch(tables, { sellerId, kind: 'sold', name: '', createdAt: at }, changes);
    return changes.length;
  },
});

/** A listing that has sold down to 0 needs a new quantity. */
export const markAvailable = command({
  access: 'member',
  input: v.strictObject({ listingId: idField, stock: v.optional(stockField(1)) }),
  async run({ tables, actor }, input) {
    const before = await requireOwnListing(tables, actor.id, input.listingId);
    const stock = input.stock ?? before.stock;
    if (stock === 0) throw new Failure('needs-stock');
    const listing = { ...before, stock, markedSold: false, updatedAt: now() };
    await storeListings(tables, [{ listing, before }]);
  },
});

export const changePrices = command({
  access: 'member',
  input: v.strictObject({ ...bulkAction, kind: v.picklist(PRICE_CHANGES), price: textField() }),
  async run({ tables, actor: seller }, { listingIds, canBeUndone, ...change }) {
    const [at, sellerId] = [now(), seller.id];
    const changes = (await requireOwnListings(tables, sellerId, listingIds))
      .map((before) => {
        const price = changedPrice(before.price, change);
        const isDraft = before.status === 'draft';
        return { before, listing: revised(before, { price }, { at, isDraft }) };
      })
      .filter(({ listing, before }) => listing !== before);
    await storeListings(tables, await screenListings(tables, seller, changes));
    if (canBeUndone)
      await recordBatch(tables, { sellerId, kind: 'price', name: '', createdAt: at }, changes);
  },
});

/** Hides all of the seller's goods without changing them, so that each comes back as it was. */
export const setAway = command({
  access: 'member',
  input: v.strictObject({ isAway: v.boolean() }),
  run: ({ tables, actor }, { isAway }) => putSeller(tables, { ...actor, isAway }, actor),
});
