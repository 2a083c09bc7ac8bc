import type { CatalogFilter } from './catalog-filter';
import type { Listing } from './listing';
import { fold, wordMatcher } from './search';

/** The little of a listing that filtering and sorting need, small enough to keep in memory. */
export interface CatalogEntry extends Pick<Listing, 'id' | 'price' | 'category' | 'condition'> {
  text: string;
  listedAt: number;
}

export function toCatalogEntry(listing: Listing): CatalogEntry {
  const { id, price, category, condition } = listing;
  const text = fold(`${listing.title}\n${listing.description}`);
  return { id, price, category, condition, text, listedAt: Date.parse(listing.createdAt) };
}

export function entryMatcher(filter: CatalogFilter): (entry: CatalogEntry) => boolean {
  const hasWords = wordMatcher(filter.searchQuery);
  const minPrice = (filter.minPrice ?? 0) * 100;
  const maxPrice = (filter.maxPrice ?? Infinity) * 100;
  return (entry) =>
    (!filter.category || entry.category === filter.category) &&
    (!filter.condition || entry.condition === filter.condition) &&
    entry.price >= minPrice &&
    entry.price <= maxPrice &&
    hasWords(entry.text);
}

/** The id breaks ties as the database's index does, so both give the same pages. */
export function newestEntryFirst(a: CatalogEntry, b: CatalogEntry): number {
  return b.listedAt - a.listedAt || (a.id < b.id ? 1 : -1);
}
