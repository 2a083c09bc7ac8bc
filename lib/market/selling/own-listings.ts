import * as v from 'valibot';
import { ownMatcher, toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { type GroupedListing, toListingDetails, type Listing } from '@/lib/domain/catalog/listing';
import { LIMITS } from '@/lib/domain/limits';
import { withItems } from '@/lib/domain/paging';
import { OWN_TABS, type OwnListing } from '@/lib/domain/selling/own-listings';
import { idField, pageField, queryField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findMembers } from '../catalog/groups';
import { NO_INPUT, query } from '../operation';

async function withStats(tables: Reader, listings: Listing[]): Promise<OwnListing[]> {
  const [views, likes] = await Promise.all([
    tables.countViews(listings.map(({ leadId }) => leadId)),
    Promise.all(listings.map(({ id }) => tables.count('likes', 'listingId', [id]))),
  ]);
  return listings.map((listing, index) => ({
    ...toListingDetails(listing),
    leadId: listing.leadId,
    views: views[index] ?? 0,
    likes: likes[index] ?? 0,
  }));
}

const ownFilter = {
  tab: v.optional(v.picklist(OWN_TABS), 'all'),
  searchQuery: v.optional(queryField, ''),
};

export const listOwnListings = query({
  access: 'member',
  input: v.strictObject({ ...ownFilter, page: pageField }),
  async run({ tables, actor }, { page, ...filter }) {
    const { counts, ...listings } = await tables.pageOwnListings(actor.id, filter, page);
    return { ...(await withItems(listings, (items) => withStats(tables, items))), counts };
  },
  topics: ({ answer, actor }) => [
    `selling:${actor.id}`,
    ...answer.items.flatMap(({ id, leadId }) => [`stats:${id}`, `stats:${leadId}`] as const),
  ],
});

/** All that match, on every page, up to what one bulk action takes. */
export const listOwnListingIds = query({
  access: 'member',
  input: v.strictObject(ownFilter),
  async run({ tables, actor }, filter) {
    const own = await tables.find('listings', 'sellerId,createdAt', [actor.id]);
    const matches = own.reverse().map(toCatalogEntry).filter(ownMatcher(filter));
    return matches.slice(0, LIMITS.sheetRows).map(({ id }) => id);
  },
  topics: ({ actor }) => [`selling:${actor.id}`],
});

/** Null for someone else's listing too. */
export const getOwnListing = query({
  access: 'member',
  input: v.strictObject({ listingId: idField }),
  async run({ tables, actor }, { listingId }): Promise<GroupedListing | null> {
    const listing = await tables.get('listings', listingId);
    if (listing?.sellerId !== actor.id) return null;
    const variants = (await findMembers(tables, listing)).map(toListingDetails);
    return { ...toListingDetails(listing), variants };
  },
  topics: ({ actor }) => [`selling:${actor.id}`],
});

/** All of the seller's listings, newest first, for a spreadsheet. */
export const exportListings = query({
  access: 'member',
  input: NO_INPUT,
  run: async ({ tables, actor }) =>
    (await tables.find('listings', 'sellerId,createdAt', [actor.id]))
      .reverse()
      .map(toListingDetails),
  topics: ({ actor }) => [`selling:${actor.id}`],
});
