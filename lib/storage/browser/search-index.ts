import type { IDBPDatabase } from 'idb';
import {
  newestEntryFirst,
  toCatalogEntry,
  type CatalogEntry,
} from '@/lib/domain/catalog/catalog-entry';
import type { Sort } from '@/lib/domain/catalog/catalog-filter';
import { vocabularyOf } from '@/lib/domain/search/listing-text';
import { subscribe } from './change-feed';
import { usableRows } from './damage';
import { BATCH_SIZE, inBatches } from './idb';
import { NotReady, type Scope } from './scope';

// Substring search has no use for a database index, so each tab keeps the listings' folded
// text and their views in memory, and patches them from the change feed.

const entries = new Map<string, CatalogEntry>();
/** In how many public listings each word occurs. */
export const vocabulary = new Map<string, number>();
export const views = new Map<string, number>();
const orderings = new Map<Sort, CatalogEntry[]>();
let outdated: Set<string> | 'everything' = 'everything';
const outdatedViews = new Set<string>();
let isReading = false;
let queue: Promise<unknown> = Promise.resolve();

subscribe((topics) => {
  for (const topic of topics) {
    if (topic === 'everything') outdated = 'everything';
    else if (topic.startsWith('stats:')) outdatedViews.add(topic.slice('stats:'.length));
    else if (topic.startsWith('listing:') && outdated !== 'everything') {
      outdated.add(topic.slice('listing:'.length));
    }
  }
});

function countWords({ isPublic, text }: CatalogEntry, sign: 1 | -1): void {
  for (const word of isPublic ? vocabularyOf(text) : []) {
    const count = (vocabulary.get(word) ?? 0) + sign;
    if (count > 0) vocabulary.set(word, count);
    else vocabulary.delete(word);
  }
}

function absorb(stored: (object | undefined)[]): void {
  for (const entry of usableRows('listings', stored).map(toCatalogEntry)) {
    entries.set(entry.id, entry);
    countWords(entry, 1);
  }
}

function absorbViews(stored: (object | undefined)[]): void {
  for (const { listingId, count } of usableRows('viewTotals', stored)) views.set(listingId, count);
}

function forget(id: string): void {
  const entry = entries.get(id);
  if (entry) countWords(entry, -1);
  entries.delete(id);
}

/** A transaction for each batch, since one long one would hold up every write. */
async function readEverything(db: IDBPDatabase): Promise<void> {
  entries.clear();
  vocabulary.clear();
  const batches = inBatches('listings', (range, limit) => db.getAll('listings', range, limit));
  for await (const batch of batches) absorb(batch);
  views.clear();
  const totals = inBatches('viewTotals', (range, limit) => db.getAll('viewTotals', range, limit));
  for await (const batch of totals) absorbViews(batch);
}

async function readSome(db: IDBPDatabase, ids: string[], viewed: string[]): Promise<void> {
  const stored = await Promise.all(ids.map((id) => db.get('listings', id)));
  ids.forEach(forget);
  absorb(stored);
  const totals = await Promise.all(viewed.map((id) => db.get('viewTotals', id)));
  for (const id of viewed) views.delete(id);
  absorbViews(totals);
}

function isUpToDate(): boolean {
  return !isReading && outdated !== 'everything' && outdated.size + outdatedViews.size === 0;
}

async function catchUp(db: IDBPDatabase): Promise<void> {
  if (isUpToDate()) return;
  const [work, viewed] = [outdated, [...outdatedViews]];
  // Changes that arrive during the read are collected for the next turn.
  outdated = new Set();
  outdatedViews.clear();
  if (work === 'everything' || work.size > 0) orderings.clear();
  else orderings.delete('most-viewed');
  isReading = true;
  try {
    await (work === 'everything' || work.size > BATCH_SIZE
      ? readEverything(db)
      : readSome(db, [...work], viewed));
  } catch (error) {
    outdated = 'everything';
    throw error;
  } finally {
    isReading = false;
  }
}

function sortEntries(sort: Sort): CatalogEntry[] {
  if (sort === 'newest') return [...entries.values()].sort(newestEntryFirst);
  // Sorting is stable, so equals stay newest first.
  const newest = ordering('newest');
  if (sort === 'price-asc') return newest.toSorted((a, b) => a.price - b.price);
  if (sort === 'price-desc') return newest.toSorted((a, b) => b.price - a.price);
  return newest.toSorted((a, b) => (views.get(b.leadId) ?? 0) - (views.get(a.leadId) ?? 0));
}

function ordering(sort: Sort): CatalogEntry[] {
  const sorted = orderings.get(sort) ?? sortEntries(sort);
  orderings.set(sort, sorted);
  return sorted;
}

/** Every listing in the given order. The same array comes back until something changes. */
export function loadEntries(db: IDBPDatabase, sort: Sort): Promise<CatalogEntry[]> {
  const result = queue.then(() => catchUp(db)).then(() => ordering(sort));
  queue = result.catch(() => undefined);
  return result;
}

/** The same for a transaction, which is run again if they have to be loaded first. */
export function entriesIn({ db, loaded }: Scope, sort: Sort): CatalogEntry[] {
  const ready = loaded[sort] ?? (isUpToDate() ? orderings.get(sort) : undefined);
  if (ready) return ready;
  throw new NotReady(async () => void (loaded[sort] = await loadEntries(db, sort)));
}
