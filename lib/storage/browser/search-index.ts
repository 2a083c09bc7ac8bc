import {
  newestEntryFirst,
  toCatalogEntry,
  type CatalogEntry,
} from '@/lib/domain/catalog/catalog-entry';
import type { Sort } from '@/lib/domain/catalog/catalog-filter';
import type { Listing } from '@/lib/domain/catalog/listing';
import { paginate, type Page } from '@/lib/domain/paging';
import { subscribe } from './change-feed';
import type { Reader } from './rows';
import { read } from './transaction';

// Substring search has no use for a database index, so each tab keeps the listings' folded
// text in memory and patches it from the change feed.

/** Reading everything at once would freeze the page on a large catalogue. */
const CHUNK_SIZE = 500;

const entries = new Map<string, CatalogEntry>();
const orderings = new Map<Sort, CatalogEntry[]>();
let outdated: Set<string> | 'everything' = 'everything';
let queue: Promise<unknown> = Promise.resolve();

subscribe((change) => {
  if (change === 'everything') {
    outdated = 'everything';
    return;
  }
  if (change.viewTotals) orderings.delete('most-viewed');
  for (const id of change.listings ?? []) {
    if (outdated !== 'everything') outdated.add(String(id));
  }
});

function absorb(id: string, listing: Listing | undefined): void {
  if (listing) entries.set(id, toCatalogEntry(listing));
  else entries.delete(id);
}

async function readEverything(): Promise<void> {
  entries.clear();
  let range: IDBKeyRange | undefined;
  for (;;) {
    const chunk = await read((tables) => tables.all('listings', range, CHUNK_SIZE));
    const last = chunk.at(-1);
    if (!last) return;
    for (const listing of chunk) absorb(listing.id, listing);
    range = IDBKeyRange.lowerBound(last.id, true);
  }
}

async function readSome(ids: string[]): Promise<void> {
  await read((tables) =>
    Promise.all(ids.map(async (id) => absorb(id, await tables.get('listings', id)))),
  );
}

async function catchUp(): Promise<void> {
  const work = outdated;
  if (work !== 'everything' && work.size === 0) return;
  // Changes that arrive during the read are collected for the next turn.
  outdated = new Set();
  orderings.clear();
  try {
    await (work === 'everything' || work.size > CHUNK_SIZE
      ? readEverything()
      : readSome([...work]));
  } catch (error) {
    outdated = 'everything';
    throw error;
  }
}

async function sortEntries(sort: Sort): Promise<CatalogEntry[]> {
  if (sort === 'newest') return [...entries.values()].sort(newestEntryFirst);
  // Sorting is stable, so equals stay newest first.
  const newest = [...(await ordering('newest'))];
  if (sort === 'price-asc') return newest.sort((a, b) => a.price - b.price);
  if (sort === 'price-desc') return newest.sort((a, b) => b.price - a.price);
  const totals = await read((tables) => tables.all('viewTotals'));
  const views = new Map(totals.map(({ listingId, count }) => [listingId, count]));
  return newest.sort((a, b) => (views.get(b.id) ?? 0) - (views.get(a.id) ?? 0));
}

async function ordering(sort: Sort): Promise<CatalogEntry[]> {
  const sorted = orderings.get(sort) ?? (await sortEntries(sort));
  orderings.set(sort, sorted);
  return sorted;
}

/** Whether this tab has loaded the index, or has begun to. */
export function hasIndex(): boolean {
  return outdated !== 'everything';
}

/** Every listing in the given order. The same array comes back until something changes. */
export function sortedEntries(sort: Sort): Promise<CatalogEntry[]> {
  const result = queue.then(catchUp).then(() => ordering(sort));
  queue = result.catch(() => undefined);
  return result;
}

/** Reads one page of the matching entries' rows. */
export async function readListingPage(
  tables: Reader,
  matches: CatalogEntry[],
  page: number,
  size?: number,
): Promise<Page<Listing>> {
  const { items, ...position } = paginate(matches, page, size);
  const rows = await Promise.all(items.map(({ id }) => tables.get('listings', id)));
  return { ...position, items: rows.filter((row) => row !== undefined) };
}
