import type { Rating } from '@/lib/domain/account/account';
import { ratingOf } from '@/lib/domain/orders/review';
import { withinWindow } from '@/lib/domain/session/throttle';
import { deleteByKey } from '../helpers';
import type { CounterReads, CounterWrites } from '../named';
import type { RowReads, RowWrites } from '../store';
import type { Scope } from './scope';

export function counterReads(scope: Scope): CounterReads {
  const { rows, tallies } = scope;

  async function readViews(id: string): Promise<number> {
    return (scope.views ? scope.views.get(id) : (await rows.get('viewTotals', id))?.count) ?? 0;
  }

  async function readRating(sellerId: string): Promise<Rating> {
    const [count, stars] = await Promise.all([
      tallies.get('reviews', 'reviews', sellerId),
      tallies.get('reviews', 'stars', sellerId),
    ]);
    return ratingOf(count, stars);
  }

  return {
    countViews: (listingIds) => Promise.all(listingIds.map(readViews)),

    readRatings: (sellerIds) => Promise.all(sellerIds.map(readRating)),

    async countUnreadMessages(accountId) {
      const sides = await rows.find('threadMembers', 'accountId', [accountId]);
      return sides.reduce((count, side) => count + side.unreadCount, 0);
    },
  };
}

/** Writes never overlap here, so reading a count and putting it back loses none. */
export function counterWrites(rows: RowReads & RowWrites): CounterWrites {
  return {
    async addView(listingId, day) {
      const [today, total] = await Promise.all([
        rows.get('dailyViews', [day, listingId]),
        rows.get('viewTotals', listingId),
      ]);
      await rows.put('dailyViews', { day, listingId, count: (today?.count ?? 0) + 1 });
      await rows.put('viewTotals', { listingId, count: (total?.count ?? 0) + 1 });
    },

    async addSearch(term, hasResults) {
      const { count = 0, misses = 0 } = (await rows.get('searchTerms', term)) ?? {};
      await rows.put('searchTerms', {
        term,
        count: count + 1,
        misses: misses + Number(!hasResults),
      });
    },

    async nextAuditNumber() {
      const [latest] = await rows.last('auditLog', 'number', [], 1);
      return (latest?.number ?? 0) + 1;
    },

    async addToThrottle(key, at, window) {
      const earlier = withinWindow((await rows.get('throttles', key))?.times ?? [], at, window);
      await rows.put('throttles', { key, times: [...earlier, at] });
      return earlier;
    },

    forgetThrottle: (key) => deleteByKey(rows, 'throttles', key),
  };
}
