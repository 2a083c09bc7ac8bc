import { newId } from '@/lib/crypto/web-crypto';
import { toListingDetails } from '@/lib/domain/catalog/listing';
import { importPlanner } from '@/lib/domain/importing/import-plan';
import {
  changesSomething,
  importSchema,
  type ImportRow,
  type NamedPhoto,
  type PlannedRow,
  type PreviewedRow,
} from '@/lib/domain/importing/import-row';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import { pick } from '@/lib/domain/pick';
import { now, type Instant } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import { wait } from '@/lib/timing';
import { command, query, type Context } from '../operation';
import { sendListingAlerts, type ListingChange } from '../selling/listing-alerts';
import { putListings } from '../selling/listing-writes';
import { replaceLastImport } from './undo';

/** The page gets its turn between batches. */
const BATCH = 250;

function* batchesOf(rows: ImportRow[]): Generator<ImportRow[]> {
  for (let start = 0; start < rows.length; start += BATCH) yield rows.slice(start, start + BATCH);
}

async function plannerFor(
  { tables, actor: { id: sellerId }, setup: { takesPictureAddresses } }: Context<'member', Reader>,
  photos: NamedPhoto[],
  at: Instant,
): Promise<(row: ImportRow) => PlannedRow> {
  const existing = await tables.find('listings', 'sellerId,createdAt', [sellerId]);
  return importPlanner({ sellerId, existing, photos, takesPictureAddresses, at, newId });
}

function toPreview(row: PlannedRow): PreviewedRow {
  if (row.outcome === 'faulty') return row;
  return {
    ...pick(row, 'line', 'title', 'missingPhotos', 'outdated', 'outcome'),
    listing: toListingDetails(row.listing),
    ...(row.before && { before: toListingDetails(row.before) }),
  };
}

/** The dry run: each row as it would be. */
export const previewImport = query({
  access: 'member',
  input: importSchema,
  async run(context, { rows, photos }) {
    const plan = await plannerFor(context, photos, now());
    const planned: PreviewedRow[] = [];
    // The tables are not read again, so it is safe to wait.
    for (const batch of batchesOf(rows)) {
      planned.push(...batch.map(plan).map(toPreview));
      await wait(0);
    }
    return planned;
  },
  topics: ({ actor }) => [`selling:${actor.id}`],
});

/** All of the sound rows or none, planned anew inside the write. Returns how many were stored. */
export const runImport = command({
  access: 'member',
  input: importSchema,
  async run(context, { rows, photos }) {
    const [tables, sellerId] = [context.tables, context.actor.id];
    const createdAt = now();
    const plan = await plannerFor(context, photos, createdAt);
    const changes: ListingChange[] = [];
    for (const batch of batchesOf(rows)) {
      const changed = batch.map(plan).filter(changesSomething);
      await putListings(
        tables,
        changed.map(({ listing }) => listing),
      );
      changes.push(...changed);
    }
    if (changes.length === 0) return 0;

    const replaced = changes.flatMap(({ before }) => before ?? []);
    const createdIds = changes.filter(({ before }) => !before).map(({ listing }) => listing.id);
    const photoIds = replaced.flatMap(({ images }) => photoIdsOf(images));
    await replaceLastImport(tables, sellerId, {
      sellerId,
      createdAt,
      createdIds,
      replaced,
      photoIds,
    });
    await sendListingAlerts(tables, changes);
    return changes.length;
  },
});
