import { Failure } from '@/lib/domain/failure';
import type { LastImport } from '@/lib/domain/importing/import-row';
import { isBackInStock } from '@/lib/domain/orders/parcel-status';
import type { Instant } from '@/lib/domain/time';
import { deleteByKey } from '@/lib/storage/helpers';
import type { Reader, Writer } from '@/lib/storage/store';
import { command, NO_INPUT, query } from '../operation';
import { eraseListings, storeListings } from '../selling/listing-writes';

export async function replaceLastImport(
  tables: Writer,
  sellerId: string,
  next: LastImport | null,
): Promise<void> {
  const previous = await tables.get('imports', sellerId);
  await (next ? tables.put('imports', next) : deleteByKey(tables, 'imports', sellerId));
  await tables.deleteUnusedPhotos(previous?.photoIds ?? []);
}

export const getLastImport = query({
  access: 'member',
  input: NO_INPUT,
  async run({ tables, actor }) {
    const last = await tables.get('imports', actor.id);
    return last
      ? { createdAt: last.createdAt, count: last.createdIds.length + last.replaced.length }
      : null;
  },
  topics: ({ actor }) => [`selling:${actor.id}`],
});

async function findSoldSince(
  tables: Reader,
  sellerId: string,
  since: Instant,
): Promise<Set<string>> {
  const parcels = (await tables.find('parcels', 'sellerId,createdAt', [sellerId])).filter(
    // A parcel that has come back since has changed the stock too.
    (parcel) =>
      parcel.createdAt >= since ||
      (isBackInStock(parcel) && parcel.history.some(({ at }) => at >= since)),
  );
  const lines = await Promise.all(
    parcels.map(({ id }) => tables.find('orderLines', 'parcelId', [id])),
  );
  return new Set(lines.flat().map(({ listingId }) => listingId));
}

/** A listing that has been sold, edited or rejected since the import stays as it is. */
export const undoImport = command({
  access: 'member',
  input: NO_INPUT,
  worksWhenFull: true,
  async run({ tables, actor: { id: sellerId } }) {
    const last = await tables.get('imports', sellerId);
    if (!last) throw new Failure('gone');
    const sold = await findSoldSince(tables, sellerId, last.createdAt);
    const earlier = new Map(last.replaced.map((listing) => [listing.id, listing]));
    const current = await tables.getMany('listings', [...last.createdIds, ...earlier.keys()]);
    const undoable = current.filter(
      ({ id, updatedAt, status }) =>
        updatedAt === last.createdAt && status !== 'rejected' && !sold.has(id),
    );

    await storeListings(
      tables,
      undoable.flatMap((before) => {
        const listing = earlier.get(before.id);
        return listing ? [{ before, listing }] : [];
      }),
    );
    await eraseListings(
      tables,
      undoable.filter(({ id }) => !earlier.has(id)),
    );
    await replaceLastImport(tables, sellerId, null);
    return { undone: undoable.length, kept: current.length - undoable.length };
  },
});
