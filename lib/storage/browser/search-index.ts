import type { IDBPDatabase } from 'idb';
import {
  newestEntryFirst,
  toCatalogEntry,
  type CatalogEntry,
} from '@/lib/domain/catalog/catalog-entry';
import type { Sort } from '@/lib/domain/catalog/catalog-filter';
import { subscribe } from './change-feed';
import { usableRows } from './damage';
import { BATCH_SIZE, inBatches } from './idb';

// Substring search has no use for a database index, so each tab keeps the listings' folded
// text in memory and patches it from the change feed.

const entries = new Map<string, CatalogEntry>();
const orderings = new Map<Sort, CatalogEntry[]>();
let outdated: Set<string> | 'everything' = 'everything';
let queue: Promise<unknown> = Promise.resolve();

subscribe((topics) => {
  for (const topic of topics) {
    if (topic === 'everything') outdated = 'everything';
    else if (topic.startsWith('stats:')) orderings.delete('most-viewed');
    else if (topic.startsWith('listing:') && outdated !== 'everything') {
      outdated.add(topic.slice('listing:'.length));
    }
  }
});

function absorb(stored: (object | undefined)[]): void {
  for (const listing of usableRows('listings', stored))
    entries.set(listing.id, toCatalogEntry(listing));
}

/** A transaction for each batch, since one long one would hold up every write. */
async function readEverything(db: IDBPDatabase): Promise<void> {
  entries.clear();
  const batches = inBatches('listings', (range, limit) => db.getAll('listings', range, limit));
  for await (const batch of batches) absorb(batch);
}

async function readSome(db: IDBPDatabase, ids: string[]): Promise<void> {
  const stored = await Promise.all(ids.map((id) => db.get('listings', id)));
  for (const id of ids) entries.delete(id);
  absorb(stored);
}

function isUpToDate(): boolean {
  return outdated !== 'everything' && outdated.size === 0;
}

async function catchUp(db: IDBPDatabase): Promise<void> {
  if (isUpToDate()) return;
  const work = outdated;
  // Changes that arrive during the read are collected for the next turn.
  outdated = new Set();
  orderings.clear();
  try {
    await (work === 'everything' || work.size > BATCH_SIZE
      ? readEverything(db)
      : readSome(db, [...work]));
  } catch (error) {
    outdated = 'everything';
    throw error;
  }
}

async function sortEntries(db: IDBPDatabase, sort: Sort): Promise<CatalogEntry[]> {
  if (sort === 'newest') return [...entries.values()].sort(newestEntryFirst);
  // Sorting is stable, so equals stay newest first.
  const newest = await ordering(db, 'newest');
  if (sort === 'price-asc') return newest.toSorted((a, b) => a.price - b.price);
  if (sort === 'price-desc') return newest.toSorted((a, b) => b.price - a.price);
  const totals = usableRows('viewTotals', await db.getAll('viewTotals'));
  const views = new Map(totals.map(({ listingId, count }) => [listingId, count]));
  return newest.toSorted((a, b) => (views.get(b.leadId) ?? 0) - (views.get(a.leadId) ?? 0));
}

async function ordering(db: IDBPDatabase, sort: Sort): Promise<CatalogEntry[]> {
  const sorted = orderings.get(sort) ?? (await sortEntries(db, sort));
  orderings.set(sort, sorted);
  return sorted;
}

/** Every listing in the given order. The same array comes back until something changes. */
export function loadEntries(db: IDBPDatabase, sort: Sort): Promise<CatalogEntry[]> {
  const result = queue.then(() => catchUp(db)).then(() => ordering(db, sort));
  queue = result.catch(() => undefined);
  return result;
}

/** What `loadEntries` would give, if that takes no waiting. */
export function readyEntries(sort: Sort): CatalogEntry[] | undefined {
  return isUpToDate() ? orderings.get(sort) : undefined;
}
