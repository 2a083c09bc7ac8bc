import * as v from 'valibot';
import { toListingDetails, type Listing } from '@/lib/domain/catalog/listing';
import { withItems } from '@/lib/domain/paging';
import { OWN_TABS, type OwnListing } from '@/lib/domain/selling/own-listings';
import { idField, pageField, queryField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { NO_INPUT, query } from '../operation';

async function withStats(tables: Reader, listings: Listing[]): Promise<OwnListing[]> {
  const [views, likes] = await Promise.all([
    tables.countViews(listings.map(({ id }) => id)),
    Promise.all(listings.map(({ id }) => tables.count('likes', 'listingId', [id]))),
  ]);
  return listings.map((listing, index) => ({
    ...toListingDetails(listing),
    views: views[index] ?? 0,
    likes: likes[index] ?? 0,
  }));
}

export const listOwnListings = query({
  access: 'member',
  input: v.strictObject({
    tab: v.optional(v.picklist(OWN_TABS), 'all'),
    searchQuery: v.optional(queryField, ''),
    page: pageField,
  }),
  async run({ tables, actor }, { page, ...filter }) {
    const { counts, ...listings } = await tables.pageOwnListings(actor.id, filter, page);
    return { ...(await withItems(listings, (items) => withStats(tables, items))), counts };
  },
  topics: ({ answer, actor }) => [
    `selling:${actor.id}`,
    ...answer.items.map(({ id }) => `stats:${id}` as const),
  ],
});

/** Null for someone else's listing too. */
export const getOwnListing = query({
  access: 'member',
  input: v.strictObject({ listingId: idField }),
  async run({ tables, actor }, { listingId }) {
    const listing = await tables.get('listings', listingId);
    return listing?.sellerId === actor.id ? toListingDetails(listing) : null;
  },
  topics: ({ input }) => [`listing:${input.listingId}`],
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
