import { isAvailable, type EntryTest } from '@/lib/domain/catalog/catalog-entry';
import type { OwnListing, OwnListingFilter } from '@/lib/domain/catalog/listing';
import { wordMatcher } from '@/lib/domain/catalog/search';
import { mapPage, type Page } from '@/lib/domain/paging';
import { readListingPage, sortedEntries } from '@/lib/storage/browser/search-index';
import { readAs, type Token } from '../actor';
import { countViews } from '../catalog/product-cards';

type Tab = OwnListingFilter['tab'];

const IN_TAB: Record<Tab, EntryTest> = {
  all: () => true,
  available: isAvailable,
  sold: (entry) => entry.status !== 'draft' && entry.isSold,
  drafts: (entry) => entry.status === 'draft',
};

export interface OwnListings extends Page<OwnListing> {
  /** Before the search narrows them. */
  counts: Record<Tab, number>;
}

export async function listOwnListings(
  token: Token,
  filter: OwnListingFilter,
  page: number,
): Promise<OwnListings> {
  const entries = await sortedEntries('newest');
  const hasWords = wordMatcher(filter.searchQuery);

  return readAs(token, async (tables, seller) => {
    const own = entries.filter((entry) => entry.sellerId === seller.id);
    const matches = own.filter((entry) => IN_TAB[filter.tab](entry) && hasWords(entry.text));
    const count = (tab: Tab): number => own.filter(IN_TAB[tab]).length;
    const listings = await mapPage(
      await readListingPage(tables, matches, page),
      async (listing) => ({
        ...listing,
        views: await countViews(tables, listing.id),
        likes: await tables.count('likes', 'listingId', listing.id),
      }),
    );
    const counts = {
      all: own.length,
      available: count('available'),
      sold: count('sold'),
      drafts: count('drafts'),
    };
    return { ...listings, counts };
  });
}
