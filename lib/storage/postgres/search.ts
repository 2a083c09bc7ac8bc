import { narrowingsOf, PRODUCTS_PER_PAGE, type Sort } from '@/lib/domain/catalog/catalog-filter';
import { BRIEF_FIELDS, type ListingBrief } from '@/lib/domain/catalog/listing';
import { locatePage, paginate, withItems, type Page } from '@/lib/domain/paging';
import type { Search } from '@/lib/domain/search/query';
import { MOST_KNOWN_WORDS, type WordEnds } from '@/lib/domain/search/spelling';
import type { SearchReads } from '../named';
import { EVERYONE } from '../tallies';
import { rankNewest } from './best-match';
import { countFacets } from './facets';
import type { Scope } from './scope';
import { withKeptPlan } from './search-plans';
import { cardsOf, hasOnePlan, NEWEST, type Cards } from './search-sql';
import type { Sql } from './transaction';

/** Counting stops here, or a page past the one asked for: a million matches take too long. */
const COUNT_CAP = 1000;
/** A later page of a search gives the last of these. */
const MOST_MATCHES = 400 * PRODUCTS_PER_PAGE;

type IndexedSort = Exclude<Sort, 'best-match'>;
const ORDERINGS: Record<IndexedSort, string> = {
  newest: NEWEST,
  'price-asc': `price, ${NEWEST}`,
  'price-desc': `price desc, ${NEWEST}`,
  'most-viewed': `coalesce((select count from view_totals where listing_id = lead_id), 0) desc, ${NEWEST}`,
};

/** One page of many matches, by walking the index of the sort until it is full. */
function walk(
  sql: Sql,
  sort: IndexedSort,
  { where, parameters: { values } }: Cards,
  start: number,
): Promise<{ id: string }[]> {
  const slice = `limit ${PRODUCTS_PER_PAGE} offset ${start}`;
  if (sort !== 'most-viewed') {
    return sql.plan(
      `select id from listings where ${where} order by ${ORDERINGS[sort]} ${slice}`,
      ...values,
    );
  }
  // A listing without views has no total, and so is not in that index.
  const enough = `limit ${start + PRODUCTS_PER_PAGE}`;
  return sql.plan(
    `(select id from view_totals join listings on lead_id = listing_id where ${where} and count > 0
      order by count desc, ${NEWEST} ${enough})
     union all
     (select id from listings where ${where}
        and not exists (select from view_totals where listing_id = lead_id and count > 0)
      order by ${NEWEST} ${enough}) ${slice}`,
    ...values,
  );
}

async function searchListings(
  { sql, rows, tallies }: Scope,
  search: Search,
  page: number,
): Promise<Page<ListingBrief>> {
  const { sortBy, terms, sizes, sellerId } = search;
  const withRows = (ids: Page<string>): Promise<Page<ListingBrief>> =>
    withItems(ids, (shown) => rows.getParts('listings', shown, BRIEF_FIELDS));

  async function walkTo(total: number, sort: IndexedSort): Promise<Page<ListingBrief>> {
    const { start, ...position } = locatePage(total, page, PRODUCTS_PER_PAGE);
    const found = await walk(sql, sort, await cardsOf(sql, search, { isWalked: true }), start);
    return withRows({ ...position, items: found.map(({ id }) => id) });
  }

  const isNarrowed = terms.length + sizes.length + narrowingsOf(search).length > 0;
  if (!isNarrowed && sortBy !== 'best-match')
    return walkTo(await tallies.get('listings', 'cards', sellerId ?? EVERYONE), sortBy);

  if (sortBy === 'best-match') {
    const found = await rankNewest(sql, search, COUNT_CAP + 1);
    const ranked = await withRows(paginate(found.slice(0, COUNT_CAP), page, PRODUCTS_PER_PAGE));
    return found.length > COUNT_CAP ? { ...ranked, isCapped: true } : ranked;
  }

  // Few matches are sorted as they are. Many are common enough for a walk to fill a page soon.
  const cap = Math.min(Math.max(COUNT_CAP, (page + 1) * PRODUCTS_PER_PAGE), MOST_MATCHES);
  const { where, parameters } = await cardsOf(sql, search);
  const run = page === 1 && hasOnePlan(search) ? withKeptPlan(sql) : sql.plan;
  const first = await run<{ id: string; total: number }>(
    `select id, count(*) over ()::int as total
     from (select id, lead_id, price, shelved_at from listings where ${where} limit ${cap + 1}) matches
     order by ${ORDERINGS[sortBy]} limit ${page * PRODUCTS_PER_PAGE}`,
    ...parameters.values,
  );
  const total = first[0]?.total ?? 0;
  if (total > cap) return { ...(await walkTo(cap, sortBy)), isCapped: true };
  const { start, ...position } = locatePage(total, page, PRODUCTS_PER_PAGE);
  return withRows({ ...position, items: first.slice(start).map(({ id }) => id) });
}

/** `withoutDots` of lib/domain, as the indexes have it. */
const WITHOUT_DOTS = "translate(subject, 'åäö', 'aao')";

async function findWords({ sql, tallies }: Scope, { first, last }: WordEnds): Promise<string[]> {
  tallies.flush();
  const words = await sql.plan<{ subject: string }>(
    `select subject from tallies
     where name = 'word' and (${WITHOUT_DOTS} like $1 or reverse(${WITHOUT_DOTS}) like reverse($2))
     group by subject having sum(count) > 0 order by sum(count) desc, subject limit ${MOST_KNOWN_WORDS}`,
    `${first}%`,
    `%${last}`,
  );
  return words.map(({ subject }) => subject);
}

export function searchReads(scope: Scope): SearchReads {
  return {
    searchListings: (search, page) => searchListings(scope, search, page),
    countFacets: (search) => countFacets(scope.sql, search),
    findWords: (ends) => findWords(scope, ends),
  };
}
