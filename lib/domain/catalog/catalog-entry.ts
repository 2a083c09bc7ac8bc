import { queueOf, type ReviewQueue } from '../admin/moderation';
import { standingOf, type OwnListingFilter, type Standing } from '../selling/own-listings';
import { FACETS, type CatalogFilter, type Facets } from './catalog-filter';
import { isLead, isPublic, isSold, type Listing } from './listing';
import { fold, wordMatcher } from './search';
import { bestFirst } from './variants';

/** The little of a listing that filtering and sorting need, small enough to keep in memory. */
export interface CatalogEntry extends Pick<
  Listing,
  'id' | 'leadId' | 'sellerId' | 'price' | 'category' | 'condition' | 'brand' | 'size'
> {
  city: string;
  standing: Standing;
  queue: ReviewQueue | null;
  isPublic: boolean;
  isSold: boolean;
  /** Folded title and description. */
  text: string;
  /** What only its seller searches in, folded. */
  codes: string;
  listedAt: number;
  updatedAt: number;
}

type EntryTest = (entry: CatalogEntry) => boolean;

export function searchTextOf({ title, description }: Listing): string {
  return fold(`${title}\n${description}`);
}

export function codesOf({ sku, size, colour }: Listing): string {
  return sku || size || colour ? fold(`${sku}\n${size}\n${colour}`) : '';
}

export function toCatalogEntry(listing: Listing): CatalogEntry {
  return {
    id: listing.id,
    leadId: listing.leadId,
    sellerId: listing.sellerId,
    standing: standingOf(listing),
    queue: queueOf(listing),
    price: listing.price,
    category: listing.category,
    condition: listing.condition,
    brand: listing.brand,
    size: listing.size,
    city: listing.location,
    isPublic: isPublic(listing),
    isSold: isSold(listing),
    text: searchTextOf(listing),
    codes: codesOf(listing),
    updatedAt: Date.parse(listing.updatedAt),
    listedAt: Date.parse(listing.createdAt),
  };
}

export function entryMatcher(filter: CatalogFilter): EntryTest {
  const hasWords = wordMatcher(filter.searchQuery);
  const minPrice = (filter.minPrice ?? 0) * 100;
  const maxPrice = (filter.maxPrice ?? Infinity) * 100;
  const facets = FACETS.filter((facet) => filter[facet]);
  return (entry) =>
    entry.isPublic &&
    !(filter.hideSold && entry.isSold) &&
    (!filter.category || entry.category === filter.category) &&
    (!filter.condition || entry.condition === filter.condition) &&
    entry.price >= minPrice &&
    entry.price <= maxPrice &&
    facets.every((facet) => entry[facet].toLowerCase() === filter[facet].toLowerCase()) &&
    hasWords(entry.text);
}

export function ownMatcher({ tab, searchQuery }: OwnListingFilter): EntryTest {
  const hasWords = wordMatcher(searchQuery);
  return ({ standing, text, codes }) =>
    (tab === 'all' || standing === tab) && hasWords(`${text}\n${codes}`);
}

/** Keeps the best match of each group, in its place. */
export function oneOfEachGroup(matches: CatalogEntry[]): CatalogEntry[] {
  const best = new Map<string, CatalogEntry>();
  const followers = matches.filter((entry) => !isLead(entry));
  if (followers.length === 0) return matches;
  for (const entry of followers) best.set(entry.leadId, entry);
  for (const entry of matches) {
    const rival = best.get(entry.leadId);
    if (rival && bestFirst(entry, rival) < 0) best.set(entry.leadId, entry);
  }
  return matches.filter((entry) => (best.get(entry.leadId) ?? entry) === entry);
}

/** The id breaks ties as the database's index does, so both give the same pages. */
export function newestEntryFirst(a: CatalogEntry, b: CatalogEntry): number {
  return b.listedAt - a.listedAt || (a.id < b.id ? 1 : -1);
}

export const MOST_CHOICES = 200;

/** The commonest values, in alphabetical order. Spellings that differ in case count as one. */
export function choicesAmong(values: Iterable<[value: string, count: number]>): string[] {
  const found = new Map<string, { value: string; count: number }>();
  for (const [value, count] of values) {
    const key = value.toLowerCase();
    if (value) found.set(key, { value, count: (found.get(key)?.count ?? 0) + count });
  }
  const commonest = [...found.values()].sort((a, b) => b.count - a.count).slice(0, MOST_CHOICES);
  return commonest
    .map(({ value }) => value)
    .sort(new Intl.Collator('sv', { numeric: true }).compare);
}

export function facetsOf(entries: CatalogEntry[]): Facets {
  const shown = entries.filter((entry) => entry.isPublic);
  const choices = (facet: keyof Facets): string[] =>
    choicesAmong(shown.map((entry) => [entry[facet], 1]));
  return { city: choices('city'), brand: choices('brand'), size: choices('size') };
}
