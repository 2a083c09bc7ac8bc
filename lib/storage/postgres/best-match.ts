import type { Search } from '@/lib/domain/search/query';
import { bestMatchFirst, cardsOf, NEWEST, shareOfCards, type Hint } from './search-sql';
import type { Sql } from './transaction';

// No index has the order of best match, so it is the newest matches that are ranked. How those are
// found soonest depends on how common they are, which the planner guesses badly for several words.

/** From this share of the listings, a walk from the newest soon meets enough of them. */
const DENSE = 0.08;
/** How much further back to look than the sample says is needed. */
const MARGIN = 1.5;
/** And how much further each time that was too short. */
const WIDENING = 4;
/** Looking back further than this share of the listings takes longer than reading every match. */
const LONGEST_REACH = 1 / 3;

async function rank(sql: Sql, search: Search, count: number, hint: Hint): Promise<string[]> {
  const { where, parameters } = await cardsOf(sql, search, hint);
  // An offset hides the order from the planner, which then finds all the matches and sorts them.
  const all = `select id, standing, search_text, shelved_at from listings
    where ${where} ${hint.isDense ? '' : 'offset 0'}`;
  const ranked = await sql.plan<{ id: string }>(
    `select id from (select * from (${all}) found order by ${NEWEST} limit ${count}) matches
     order by ${bestMatchFirst(search, parameters)}, ${NEWEST}`,
    ...parameters.values,
  );
  return ranked.map(({ id }) => id);
}

/** When the listing was shelved that has so many newer ones. */
async function shelvedBehind(sql: Sql, newer: number): Promise<string | undefined> {
  const [listing] = await sql.query<{ at: string | null }>(
    `select (select shelved_at from listings where shelved_at is not null
       order by shelved_at desc offset $1 limit 1)::text as at`,
    newer,
  );
  return listing?.at ?? undefined;
}

/** As of the table's last analysis. */
async function countListings(sql: Sql): Promise<number> {
  const [table] = await sql.query<{ count: number }>(
    `select reltuples as count from pg_class where oid = 'listings'::regclass`,
  );
  return table?.count ?? 0;
}

/** The ids of the newest `count` cards of a search, the best first. */
export async function rankNewest(sql: Sql, search: Search, count: number): Promise<string[]> {
  const [share, size] = await Promise.all([shareOfCards(sql, search, DENSE), countListings(sql)]);
  if (share >= DENSE) return rank(sql, search, count, { isDense: true });

  // Each match is a page to read, so the older ones are left out if the newer are enough.
  let reach = Math.ceil((MARGIN * count) / share);
  for (; reach < LONGEST_REACH * size; reach *= WIDENING) {
    const since = await shelvedBehind(sql, reach);
    if (since === undefined) break;
    const recent = await rank(sql, search, count, { since });
    if (recent.length === count) return recent;
  }
  return rank(sql, search, count, {});
}
