import { queueOf, type ReviewQueue } from '../admin/moderation';
import { codesOf, searchTextOf, sizeTextOf, withoutSeller } from '../search/listing-text';
import { standingOf, type OwnListingFilter, type Standing } from '../selling/own-listings';
import { isLead, isPublic, isSold, type Listing, type ListingBrief } from './listing';
import { wordMatcher } from './search';
import { bestFirst } from './variants';

/** What it takes to filter, sort and show a listing, small enough to keep in memory. */
export interface CatalogEntry extends ListingBrief, Pick<Listing, 'category'> {
  city: string;
  standing: Standing;
  queue: ReviewQueue | null;
  isPublic: boolean;
  isSold: boolean;
  // What searches look in, from `search/listing-text.ts`.
  text: string;
  sizes: string;
  codes: string;
  listedAt: number;
  updatedAt: number;
}

type EntryTest = (entry: CatalogEntry) => boolean;

export function toCatalogEntry(listing: Listing): CatalogEntry {
  return {
    id: listing.id,
    leadId: listing.leadId,
    sellerId: listing.sellerId,
    group: listing.group,
    title: listing.title,
    images: listing.images,
    stock: listing.stock,
    markedSold: listing.markedSold,
    standing: standingOf(listing),
    queue: queueOf(listing),
    price: listing.price,
    category: listing.category,
    condition: listing.condition,
    brand: listing.brand,
    size: listing.size,
    colour: listing.colour,
    material: listing.material,
    location: listing.location,
    city: listing.location,
    isPublic: isPublic(listing),
    isSold: isSold(listing),
    text: searchTextOf(listing),
    sizes: sizeTextOf(listing),
    codes: codesOf(listing),
    updatedAt: Date.parse(listing.updatedAt),
    listedAt: Date.parse(listing.createdAt),
  };
}

export function ownMatcher({ tab, searchQuery }: OwnListingFilter): EntryTest {
  const hasWords = wordMatcher(searchQuery);
  return ({ standing, text, codes }) =>
    (tab === 'all' || standing === tab) && hasWords(`${withoutSeller(text)}\n${codes}`);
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
