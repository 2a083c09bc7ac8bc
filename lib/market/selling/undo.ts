import * as v from 'valibot';
import type { Listing } from '@/lib/domain/catalog/listing';
import { variantKey } from '@/lib/domain/catalog/variants';
import { Failure } from '@/lib/domain/failure';
import { isBackInStock } from '@/lib/domain/orders/parcel-status';
import {
  setAside,
  rejoined,
  undoFate,
  undone,
  type Batch,
  type UndoFate,
} from '@/lib/domain/selling/batch';
import type { ListingChange } from '@/lib/domain/selling/groups';
import { skuKeyOf } from '@/lib/domain/selling/keys';
import { now } from '@/lib/domain/time';
import { idField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findMembers } from '../catalog/groups';
import { command, query } from '../operation';
import { dropBatch } from './batches';
import { eraseListings, putListings, storeListings } from './listing-writes';
import { screenListings } from './screening';

async function findSoldSince(tables: Reader, { sellerId, createdAt }: Batch): Promise<Set<string>> {
  const parcels = (await tables.find('parcels', 'sellerId,createdAt', [sellerId])).filter(
    // A parcel that has come back since has changed the stock too.
    (parcel) =>
      parcel.createdAt >= createdAt ||
      (isBackInStock(parcel) && parcel.history.some(({ at }) => at >= createdAt)),
  );
  const lines = await Promise.all(
    parcels.map(({ id }) => tables.find('orderLines', 'parcelId', [id])),
  );
  return new Set(lines.flat().map(({ listingId }) => listingId));
}

/** The batch's listings as they are now, by what an undo would do to them. */
async function sortOut(tables: Reader, batch: Batch): Promise<Record<UndoFate, Listing[]>> {
  const fates: Record<UndoFate, Listing[]> = { undone: [], edited: [], sold: [], rejected: [] };
  if (batch.kind === 'delete') return { ...fates, undone: batch.replaced };
  const sold = await findSoldSince(tables, batch);
  const ids = [...batch.createdIds, ...batch.replaced.map(({ id }) => id)];
  for (const listing of await tables.getMany('listings', ids))
    fates[undoFate(batch, listing, sold.has(listing.id))].push(listing);
  return fates;
}

/** How many listings an undo would take back, and how many would stay for each reason. */
export const previewUndo = query({
  access: 'member',
  input: v.strictObject({ batchId: idField }),
  async run({ tables, actor }, { batchId }): Promise<Record<UndoFate, number> | null> {
    const batch = await tables.get('batches', batchId);
    if (batch?.sellerId !== actor.id) return null;
    const { undone: back, edited, sold, rejected } = await sortOut(tables, batch);
    return {
      undone: back.length,
      edited: edited.length,
      sold: sold.length,
      rejected: rejected.length,
    };
  },
  topics: ({ actor }) => [`batches:${actor.id}`, `selling:${actor.id}`],
});

/** Others may have taken the listings' SKUs, or their places in a group, since the batch. */
async function fitIn(tables: Reader, changes: ListingChange[]): Promise<ListingChange[]> {
  const ids = new Set(changes.map(({ listing }) => listing.id));
  const others = (listings: Listing[]): Listing[] => listings.filter(({ id }) => !ids.has(id));
  return Promise.all(
    changes.map(async ({ listing, before }) => {
      const key = skuKeyOf(listing);
      const isSameSku = before && skuKeyOf(before) === key;
      const isTaken =
        key && !isSameSku && others(await tables.find('listings', 'skuKey', [key])).length > 0;
      const isInPlace =
        before?.group === listing.group && variantKey(before) === variantKey(listing);
      const back = isInPlace
        ? listing
        : rejoined(listing, others(await findMembers(tables, listing)));
      if (!isTaken) return { before, listing: back };
      // A deleted listing has then most likely been listed anew, and must not be on sale twice.
      return { before, listing: { ...(before ? back : setAside(back)), sku: '' } };
    }),
  );
}

/** Edited listings that it leaves can still be undone later. */
export const undoBatch = command({
  access: 'member',
  input: v.strictObject({ batchId: idField, includesEdited: v.optional(v.boolean(), false) }),
  worksWhenFull: true,
  async run({ tables, actor }, { batchId, includesEdited }) {
    const batch = await tables.get('batches', batchId);
    if (batch?.sellerId !== actor.id) throw new Failure('gone');
    const { undone: untouched, edited, sold, rejected } = await sortOut(tables, batch);
    const chosen = includesEdited ? [...untouched, ...edited] : untouched;
    const earlier = new Map(batch.replaced.map((listing) => [listing.id, listing]));

    const readmit = async (changes: ListingChange[]): Promise<ListingChange[]> =>
      screenListings(tables, actor, await fitIn(tables, changes), { isUndo: true });

    if (batch.kind === 'delete')
      await putListings(tables, await readmit(chosen.map((listing) => ({ listing }))));
    else {
      const changes = chosen.flatMap((before) => {
        const old = earlier.get(before.id);
        return old ? [{ before, listing: undone(batch, before, old, now()) }] : [];
      });
      await eraseListings(
        tables,
        chosen.filter(({ id }) => !earlier.has(id)),
      );
      await storeListings(tables, await readmit(changes));
    }

    const left = new Set(includesEdited ? [] : edited.map(({ id }) => id));
    if (left.size === 0) await dropBatch(tables, batch);
    else
      await tables.put('batches', {
        ...batch,
        createdIds: batch.createdIds.filter((id) => left.has(id)),
        replaced: batch.replaced.filter(({ id }) => left.has(id)),
      });
    return { undone: chosen.length, kept: left.size + sold.length + rejected.length };
  },
});

/** Gives up the undo, and with it what a deletion has left behind. */
export const forgetBatch = command({
  access: 'member',
  input: v.strictObject({ batchId: idField }),
  worksWhenFull: true,
  async run({ tables, actor }, { batchId }) {
    const batch = await tables.get('batches', batchId);
    if (batch?.sellerId === actor.id) await dropBatch(tables, batch);
  },
});
