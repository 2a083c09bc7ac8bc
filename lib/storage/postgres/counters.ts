import { plainWordsOf } from '@/lib/domain/account/mentions';
import { ratingOf } from '@/lib/domain/orders/review';
import type { CounterReads, CounterWrites } from '../named';
import type { TouchedTopics } from '../topics';
import { selectNumber } from './rows';
import type { Scope } from './scope';

export function counterReads({ sql, rows, tallies }: Scope): CounterReads {
  return {
    async countViews(listingIds) {
      const totals = await rows.getMany('viewTotals', listingIds);
      return listingIds.map((id) => totals.find(({ listingId }) => listingId === id)?.count ?? 0);
    },

    async readRatings(sellerIds) {
      const count = await tallies.read('reviews', ['reviews', 'stars'], sellerIds);
      return sellerIds.map((id) => ratingOf(count('reviews', id), count('stars', id)));
    },

    countUnreadMessages: (accountId) =>
      selectNumber(
        sql.query,
        'select sum(unread_count) from thread_members where account_id = $1',
        accountId,
      ),
  };
}

/** Each adds in one statement, so that nothing is read that another write could change. */
export function counterWrites({ sql, tallies }: Scope, touched: TouchedTopics): CounterWrites {
  return {
    async addView(listingId, day) {
      await sql.query(
        `with today as (
           insert into daily_views values ($1, $2, 1)
           on conflict (day, listing_id) do update set count = daily_views.count + 1)
         insert into view_totals values ($2, 1)
         on conflict (listing_id) do update set count = view_totals.count + 1`,
        day,
        listingId,
      );
      const view = { day, listingId, count: 1 };
      tallies.add('dailyViews', [view], 1);
      touched.addRows('dailyViews', [view], false);
      touched.addRows('viewTotals', [view], false);
    },

    async addSearch(term, hasResults) {
      await sql.query(
        `insert into search_terms (term, count, misses, words) values ($1, 1, $2, $3::text[])
         on conflict (term) do update set count = search_terms.count + 1, misses = search_terms.misses + $2`,
        term,
        Number(!hasResults),
        plainWordsOf(term),
      );
      touched.addRows('searchTerms', [{ term, count: 1, misses: 0 }], false);
    },

    // Staff write seldom, and two who do so at once are put in order by a retry.
    nextAuditNumber: async () =>
      1 + (await selectNumber(sql.query, 'select max(number) from audit_log')),

    async addToThrottle(key, at, window) {
      const [throttle] = await sql.query<{ times: number[] }>(
        `insert into throttles values ($1, jsonb_build_array($2::bigint))
         on conflict (key) do update set times = jsonb_path_query_array(
           throttles.times, '$[*] ? (@ > $from && @ <= $at)',
           jsonb_build_object('from', $3::bigint, 'at', $2::bigint + $4::bigint)) || excluded.times
         returning times`,
        key,
        at,
        at - window,
        CLOCK_SKEW,
      );
      return (throttle?.times ?? []).slice(0, -1).sort((a, b) => a - b);
    },

    forgetThrottle: async (key) =>
      void (await sql.query('delete from throttles where key = $1', key)),
  };
}

/** A write that began later, or in a process whose clock is ahead, may have got here first. */
const CLOCK_SKEW = 10_000;
