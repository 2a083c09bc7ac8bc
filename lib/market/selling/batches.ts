import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import type { Listing } from '@/lib/domain/catalog/listing';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import { pick } from '@/lib/domain/pick';
import {
  type BatchSummary,
  BATCHES_KEPT,
  BULK_UNDO_TIME,
  type Batch,
} from '@/lib/domain/selling/batch';
import type { ListingChange } from '@/lib/domain/selling/groups';
import { addTime } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { dropJob, schedule, type JobHandler } from '../jobs/queue';
import { query } from '../operation';
import { forgetListings } from './listing-writes';

/** Newest first. Imports are one history, and bulk actions another. */
async function findHistory(tables: Reader, sellerId: string, isImport: boolean): Promise<Batch[]> {
  const all = await tables.find('batches', 'sellerId,createdAt', [sellerId]);
  return all.filter(({ kind }) => (kind === 'import') === isImport).reverse();
}

/** Also erases what only the batch has kept: photos, and the rest of deleted listings. */
export async function dropBatch(tables: Writer, batch: Batch): Promise<void> {
  await tables.delete('batches', batch);
  await dropJob(tables, 'batch', batch.id);
  const ids = batch.replaced.map(({ id }) => id);
  const present = new Set((await tables.getMany('listings', ids)).map(({ id }) => id));
  if (batch.kind === 'delete')
    await forgetListings(
      tables,
      batch.replaced.filter(({ id }) => !present.has(id)),
    );
  await tables.deleteUnusedPhotos(batch.photoIds);
}

/** Of a listing that was changed twice, the first version is kept. */
export async function recordBatch(
  tables: Writer,
  about: Pick<Batch, 'sellerId' | 'kind' | 'name' | 'createdAt'>,
  changes: ListingChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const earlier = new Map<string, Listing | undefined>();
  for (const { listing, before } of changes)
    if (!earlier.has(listing.id)) earlier.set(listing.id, before);
  const replaced = [...earlier.values()].filter((listing) => listing !== undefined);
  const createdIds = [...earlier.keys()].filter((id) => !earlier.get(id));
  const photoIds = [...new Set(replaced.flatMap(({ images }) => photoIdsOf(images)))];

  const [id, isImport] = [newId(), about.kind === 'import'];
  const history = await findHistory(tables, about.sellerId, isImport);
  await tables.add('batches', { ...about, id, createdIds, replaced, photoIds });
  for (const old of history.slice(BATCHES_KEPT - 1)) await dropBatch(tables, old);
  if (!isImport)
    await schedule(tables, 'batch', id, { dueAt: addTime(about.createdAt, BULK_UNDO_TIME) });
}

/** A decision also holds for the deleted listings that an undo could bring back. */
export async function amendDeleted(
  tables: Writer,
  sellerId: string,
  isConcerned: (listing: Listing) => boolean,
  change: Partial<Listing>,
): Promise<void> {
  for (const batch of await findHistory(tables, sellerId, false)) {
    if (batch.kind !== 'delete' || !batch.replaced.some(isConcerned)) continue;
    const replaced = batch.replaced.map((one) => (isConcerned(one) ? { ...one, ...change } : one));
    await tables.put('batches', { ...batch, replaced });
  }
}

export const batchJob: JobHandler = {
  async run(tables, { subjectId }) {
    const batch = await tables.get('batches', subjectId);
    if (batch) await dropBatch(tables, batch);
    return undefined;
  },
};

/** What can still be undone, newest first. */
export const listBatches = query({
  access: 'member',
  input: v.strictObject({ of: v.picklist(['imports', 'bulk-actions']) }),
  run: async ({ tables, actor }, { of }) =>
    (await findHistory(tables, actor.id, of === 'imports')).map((batch): BatchSummary => ({
      ...pick(batch, 'id', 'kind', 'name', 'createdAt'),
      count: batch.createdIds.length + batch.replaced.length,
    })),
  topics: ({ actor }) => [`batches:${actor.id}`],
});
