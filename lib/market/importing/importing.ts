import { newId } from '@/lib/crypto/web-crypto';
import type { Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { importPlanner } from '@/lib/domain/importing/import-plan';
import {
  changesSomething,
  type ImportRow,
  type LastImport,
  type NamedPhotos,
  type PlannedRow,
} from '@/lib/domain/importing/import-row';
import { LIMITS } from '@/lib/domain/limits';
import { isBackInStock } from '@/lib/domain/orders/parcel';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import { now, type Instant } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/browser/rows';
import { wait } from '@/lib/timing';
import { readAs, writeAs, type Token } from '../actor';
import { releasePhotos } from '../photos/photo-references';
import { sendListingAlerts, type ListingChange } from '../selling/listing-alerts';
import { eraseListing, putListings, storeListings } from '../selling/listing-writes';

/** The page gets its turn between batches. */
const BATCH = 250;

export interface Import {
  rows: ImportRow[];
  photos: NamedPhotos;
}

async function plannerFor(
  tables: Reader,
  sellerId: string,
  { rows, photos }: Import,
  at: Instant,
): Promise<(row: ImportRow) => PlannedRow> {
  if (rows.length > LIMITS.sheetRows) throw new Failure('sheet-long');
  const existing = await tables.where('listings', 'sellerId', sellerId);
  return importPlanner({ sellerId, existing, photos, at, newId });
}

/** The dry run: each row as it would be. */
export async function previewImport(token: Token, given: Import): Promise<PlannedRow[]> {
  const plan = await readAs(token, (tables, seller) => plannerFor(tables, seller.id, given, now()));
  const planned: PlannedRow[] = [];
  for (let start = 0; start < given.rows.length; start += BATCH) {
    planned.push(...given.rows.slice(start, start + BATCH).map(plan));
    await wait(0);
  }
  return planned;
}

async function replaceLastImport(
  tables: Writer,
  sellerId: string,
  next: LastImport | null,
): Promise<void> {
  const previous = await tables.get('imports', sellerId);
  await (next ? tables.put('imports', next) : tables.delete('imports', sellerId));
  await releasePhotos(tables, previous?.replaced.flatMap(({ images }) => images) ?? []);
}

/** All of the sound rows or none, planned anew inside the write. Returns how many were stored. */
export function runImport(
  token: Token,
  given: Import,
  onProgress: (share: number) => void,
): Promise<number> {
  return writeAs(token, async (tables, { id: sellerId }) => {
    const createdAt = now();
    const plan = await plannerFor(tables, sellerId, given, createdAt);
    const changes: ListingChange[] = [];

    for (let start = 0; start < given.rows.length; start += BATCH) {
      const batch = given.rows
        .slice(start, start + BATCH)
        .map(plan)
        .filter(changesSomething);
      await putListings(
        tables,
        batch.map(({ listing }) => listing),
      );
      changes.push(...batch);
      onProgress(Math.min(1, (start + BATCH) / given.rows.length));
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
  });
}

export function getLastImport(token: Token): Promise<{ createdAt: Instant; count: number } | null> {
  return readAs(token, async (tables, seller) => {
    const last = await tables.get('imports', seller.id);
    return last
      ? { createdAt: last.createdAt, count: last.createdIds.length + last.replaced.length }
      : null;
  });
}

async function findSoldSince(
  tables: Reader,
  sellerId: string,
  since: Instant,
): Promise<Set<string>> {
  const parcels = (await tables.where('parcels', 'sellerId', sellerId)).filter(
    // A parcel that has come back since has changed the stock too.
    (parcel) =>
      parcel.createdAt >= since ||
      (isBackInStock(parcel) && parcel.history.some(({ at }) => at >= since)),
  );
  const lines = await Promise.all(
    parcels.map(({ id }) => tables.where('orderLines', 'parcelId', id)),
  );
  return new Set(lines.flat().map(({ listingId }) => listingId));
}

/** A listing that has been sold, edited or rejected since the import stays as it is. */
export function undoImport(token: Token): Promise<{ undone: number; kept: number }> {
  return writeAs(token, async (tables, { id: sellerId }) => {
    const last = await tables.get('imports', sellerId);
    if (!last) throw new Failure('gone');
    const sold = await findSoldSince(tables, sellerId, last.createdAt);
    const earlier = new Map(last.replaced.map((listing) => [listing.id, listing]));
    const imported = new Set([...last.createdIds, ...earlier.keys()]);
    const current = (await tables.where('listings', 'sellerId', sellerId)).filter(({ id }) =>
      imported.has(id),
    );
    const isUntouched = ({ id, updatedAt, status }: Listing): boolean =>
      updatedAt === last.createdAt && status !== 'rejected' && !sold.has(id);
    const undoable = current.filter(isUntouched);

    await storeListings(
      tables,
      undoable.flatMap((before) => {
        const listing = earlier.get(before.id);
        return listing ? [{ before, listing }] : [];
      }),
    );
    await Promise.all(
      undoable.filter(({ id }) => !earlier.has(id)).map((listing) => eraseListing(tables, listing)),
    );
    await replaceLastImport(tables, sellerId, null);
    return { undone: undoable.length, kept: current.length - undoable.length };
  });
}
