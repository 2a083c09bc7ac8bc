import {
  newestEntryFirst,
  ownMatcher,
  toCatalogEntry,
  type CatalogEntry,
} from '@/lib/domain/catalog/catalog-entry';
import type { Listing } from '@/lib/domain/catalog/listing';
import { wordMatcher, wordsOf } from '@/lib/domain/catalog/search';
import { paginate, withItems, type Page } from '@/lib/domain/paging';
import type { OwnListingFilter, OwnTab, Standing } from '@/lib/domain/selling/own-listings';
import type { ListingTableReads } from '../named';
import { pageBack } from './rows';
import { findReportedListings, type Scope } from './scope';
import { entriesIn } from './search-index';

/** One page of the matching entries, as rows. */
function pageOfEntries(
  { rows }: Scope,
  matches: CatalogEntry[],
  page: number,
  size?: number,
): Promise<Page<Listing>> {
  return withItems(paginate(matches, page, size), (shown) =>
    rows.getMany(
      'listings',
      shown.map(({ id }) => id),
    ),
  );
}

/** Only a search needs the search index. A plain tab is a page of an index, and a tally. */
export function listingTableReads(scope: Scope): ListingTableReads {
  const { tx, tallies } = scope;

  async function countOwn(sellerId: string): Promise<Record<OwnTab, number>> {
    const count = (name: Standing): Promise<number> => tallies.get('listings', name, sellerId);
    const [available, sold, drafts, down] = await Promise.all([
      count('available'),
      count('sold'),
      count('drafts'),
      count('down'),
    ]);
    return { all: available + sold + drafts + down, available, sold, drafts };
  }

  function pageOwn(
    sellerId: string,
    { tab, searchQuery }: OwnListingFilter,
    page: number,
    total: number,
  ): Promise<Page<Listing>> {
    if (wordsOf(searchQuery).length === 0) {
      return tab === 'all'
        ? pageBack(tx, 'listings', 'sellerId,createdAt', [sellerId], { total, page })
        : pageBack(tx, 'listings', 'sellerId,standing,createdAt', [sellerId, tab], { total, page });
    }
    const isMatch = ownMatcher({ tab, searchQuery });
    const matches = entriesIn(scope, 'newest').filter(
      (entry) => entry.sellerId === sellerId && isMatch(entry),
    );
    return pageOfEntries(scope, matches, page);
  }

  function searchModerated(
    among: CatalogEntry[],
    searchQuery: string,
    page: number,
    size?: number,
  ): Promise<Page<Listing>> {
    const hasWords = wordMatcher(searchQuery);
    const matches = among.filter(({ text }) => hasWords(text));
    matches.sort((a, b) => b.updatedAt - a.updatedAt || newestEntryFirst(a, b));
    return pageOfEntries(scope, matches, page, size);
  }

  return {
    async pageOwnListings(sellerId, filter, page) {
      const counts = await countOwn(sellerId);
      return { ...(await pageOwn(sellerId, filter, page, counts[filter.tab])), counts };
    },

    async pageModeratedListings({ tab, searchQuery }, page, size) {
      const [queues, reported] = await Promise.all([
        tallies.all('listings', 'queue'),
        findReportedListings(scope),
      ]);
      const counts = {
        pending: queues.get('pending') ?? 0,
        approved: queues.get('approved') ?? 0,
        rejected: queues.get('rejected') ?? 0,
        reported: reported.length,
      };
      if (tab !== 'reported' && wordsOf(searchQuery).length === 0) {
        const position = { total: counts[tab], page, size };
        return {
          ...(await pageBack(tx, 'listings', 'queue,updatedAt,createdAt', [tab], position)),
          counts,
        };
      }
      const among =
        tab === 'reported'
          ? reported.map(toCatalogEntry)
          : entriesIn(scope, 'newest').filter(({ queue }) => queue === tab);
      return { ...(await searchModerated(among, searchQuery, page, size)), counts };
    },
  };
}
