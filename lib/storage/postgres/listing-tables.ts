import { PRODUCT_TABS } from '@/lib/domain/admin/moderation';
import { wordsOf } from '@/lib/domain/catalog/search';
import { STANDINGS, type OwnTab, type Standing } from '@/lib/domain/selling/own-listings';
import type { ListingTableReads } from '../named';
import { SqlParameters } from './columns';
import { pageBack } from './rows';
import { countReportedListings, IS_REPORTED, pageWhere, type Scope } from './scope';
import { TEXT_WITHOUT_SELLER } from './search-sql';
import { pairsLookup } from './text-lookups';

export function listingTableReads({ sql, tallies }: Scope): ListingTableReads {
  return {
    async pageOwnListings(sellerId, { tab, searchQuery }, page) {
      const counts = ownCountsOf(
        await tallies.read('listings', [...STANDINGS], [sellerId]),
        sellerId,
      );
      const position = { total: counts[tab], page };
      if (wordsOf(searchQuery).length === 0) {
        const listings = await (tab === 'all'
          ? pageBack(sql, 'listings', 'sellerId,createdAt', [sellerId], position)
          : pageBack(sql, 'listings', 'sellerId,standing,createdAt', [sellerId, tab], position));
        return { ...listings, counts };
      }
      const parameters = new SqlParameters();
      const conditions = [
        `seller_id = ${parameters.add(sellerId)}`,
        ...(tab === 'all' ? [] : [`standing = ${parameters.add(tab)}`]),
        ...parameters.hasWords(searchQuery, `${TEXT_WITHOUT_SELLER} || ' ' || codes`),
      ];
      const found = { from: `where ${conditions.join(' and ')}`, values: parameters.values };
      return {
        ...(await pageWhere(sql, 'listings', page, {
          ...found,
          order: 'created_at desc, id desc',
        })),
        counts,
      };
    },

    async pageModeratedListings({ tab, searchQuery }, page, size) {
      const queued = await tallies.read('listings', ['queue'], [...PRODUCT_TABS]);
      const counts = {
        pending: queued('queue', 'pending'),
        approved: queued('queue', 'approved'),
        rejected: queued('queue', 'rejected'),
        reported: await countReportedListings(sql),
      };
      if (tab !== 'reported' && wordsOf(searchQuery).length === 0) {
        const position = { total: counts[tab], page, size };
        return {
          ...(await pageBack(sql, 'listings', 'queue,updatedAt,createdAt', [tab], position)),
          counts,
        };
      }
      const parameters = new SqlParameters();
      const conditions = [
        tab === 'reported' ? IS_REPORTED : `queue = ${parameters.add(tab)}`,
        ...parameters.hasWords(searchQuery),
        ...pairsLookup(parameters, wordsOf(searchQuery)),
      ];
      const found = { from: `where ${conditions.join(' and ')}`, values: parameters.values };
      return {
        ...(await pageWhere(sql, 'listings', page, {
          ...found,
          size,
          order: 'updated_at desc, created_at desc, id desc',
        })),
        counts,
      };
    },
  };
}

function ownCountsOf(
  count: (name: string, of: string) => number,
  sellerId: string,
): Record<OwnTab, number> {
  const of = (standing: Standing): number => count(standing, sellerId);
  const all = STANDINGS.reduce((total, standing) => total + of(standing), 0);
  return { all, available: of('available'), sold: of('sold'), drafts: of('drafts') };
}
