import {
  countActiveFilters,
  FACETS,
  PRODUCTS_PER_PAGE,
  type CatalogFilter,
  type Sort,
} from '@/lib/domain/catalog/catalog-filter';
import type { Listing } from '@/lib/domain/catalog/listing';
import { wordsOf } from '@/lib/domain/catalog/search';
import { kronor } from '@/lib/domain/money';
import { locatePage, paginate, withItems, type Page } from '@/lib/domain/paging';
import { EVERYONE } from '../tallies';
import { SqlParameters } from './columns';
import { pageBack } from './rows';
import type { Scope } from './scope';
import type { Sql } from './transaction';

/** Counting stops here, or a page past the one asked for: a million matches take too long. */
const COUNT_CAP = 1000;
/** A later page of a search gives the last of these. */
const MOST_MATCHES = 400 * PRODUCTS_PER_PAGE;

const NEWEST = 'shelved_at desc, id desc';
const ORDERINGS: Record<Sort, string> = {
  newest: NEWEST,
  'price-asc': `price, ${NEWEST}`,
  'price-desc': `price desc, ${NEWEST}`,
  'most-viewed': `coalesce((select count from view_totals where listing_id = lead_id), 0) desc, ${NEWEST}`,
};

function pairsIn(word: string): string[] {
  const characters = [...word];
  return characters.length === 1
    ? characters
    : characters.slice(1).map((second, index) => characters[index] + second);
}

/** Which characters make a trigram depends on the database's locale, so only plain ones are relied on. */
export function listingHasWords(parameters: SqlParameters, searchQuery: string): string[] {
  const pairs = wordsOf(searchQuery)
    .filter((word) => !/[a-z\d]{3}/.test(word))
    .flatMap(pairsIn);
  return [
    ...parameters.hasWords(searchQuery),
    ...(pairs.length > 0 ? [`pairs_in(search_text) @> ${parameters.add(pairs)}::text[]`] : []),
  ];
}

/** `bestFirst` of lib/domain, among the members that meet the condition. */
export function isBestOfGroup(condition: string): string {
  const rank = (table: string): string =>
    `(${table}.standing <> 'available', ${table}.price, ${table}.id)`;
  // The offset makes the planner fetch the few members first, whatever the condition's indexes.
  return `(group_key is null or not exists (
    select from (select * from listings member where member.group_key = listings.group_key offset 0) other
    where ${condition} and ${rank('other')} < ${rank('listings')}))`;
}

function conditionOf(filter: CatalogFilter, parameters: SqlParameters): string {
  const { searchQuery, category, condition, minPrice, maxPrice, hideSold } = filter;
  const conditions = [
    'shelved_at is not null',
    ...listingHasWords(parameters, searchQuery),
    ...FACETS.map(
      (facet) => filter[facet] && `${facet}_key = ${parameters.add(filter[facet].toLowerCase())}`,
    ),
    category && `category = ${parameters.add(category)}`,
    condition && `condition = ${parameters.add(condition)}`,
    minPrice !== null && `price >= ${parameters.add(kronor(minPrice))}`,
    maxPrice !== null && `price <= ${parameters.add(kronor(maxPrice))}`,
    hideSold && "standing = 'available'",
  ];
  const matches = conditions.filter(Boolean).join(' and ');
  return `${matches} and ${isBestOfGroup(matches)}`;
}

/** One page of many matches, by walking the index of the sort until it is full. */
function walk(
  sql: Sql,
  sort: Sort,
  where: string,
  values: unknown[],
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

export async function searchListings(
  { sql, rows, tallies }: Scope,
  filter: CatalogFilter,
  page: number,
): Promise<Page<Listing>> {
  const parameters = new SqlParameters();
  const where = conditionOf(filter, parameters);

  async function walkTo(total: number): Promise<Page<Listing>> {
    const { start, ...position } = locatePage(total, page, PRODUCTS_PER_PAGE);
    const found = await walk(sql, filter.sortBy, where, parameters.values, start);
    return {
      ...position,
      items: await rows.getMany(
        'listings',
        found.map(({ id }) => id),
      ),
    };
  }

  if (countActiveFilters(filter) === 0) {
    const total = await tallies.get('listings', 'cards', EVERYONE);
    return filter.sortBy === 'newest'
      ? pageBack(sql, 'listings', 'cardAt', [], { total, page, size: PRODUCTS_PER_PAGE })
      : walkTo(total);
  }

  // Few matches are sorted as they are. Many are common enough for a walk to fill a page soon.
  const cap = Math.min(Math.max(COUNT_CAP, (page + 1) * PRODUCTS_PER_PAGE), MOST_MATCHES);
  const [found] = await sql.plan<{ ids: string[] | null }>(
    `with matches as (select id, lead_id, price, shelved_at from listings where ${where} limit ${cap + 1})
     select case when (select count(*) from matches) <= ${cap}
       then array(select id from matches order by ${ORDERINGS[filter.sortBy]}) end as ids`,
    ...parameters.values,
  );
  if (!found?.ids) return { ...(await walkTo(cap)), isCapped: true };
  return withItems(paginate(found.ids, page, PRODUCTS_PER_PAGE), (ids) =>
    rows.getMany('listings', ids),
  );
}
