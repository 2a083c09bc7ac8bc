import { FACETS, facetKey, type Facet } from '@/lib/domain/catalog/catalog-filter';
import { kronor } from '@/lib/domain/money';
import { LINES, SELLER_MARK } from '@/lib/domain/search/listing-text';
import type { Search, Term } from '@/lib/domain/search/query';
import { meritsOf } from '@/lib/domain/search/ranking';
import type { Piece } from '@/lib/domain/search/word-forms';
import { SqlParameters } from './columns';
import { mayHaveText, needsPairs, usesPairs, type Lookup } from './text-lookups';
import type { Sql } from './transaction';

// A search of lib/domain, said in SQL.

export const TEXT_WITHOUT_SELLER = `split_part(search_text, '${SELLER_MARK}', 1)`;

/** The columns that hold each facet's value, and its key. */
export const FACET_COLUMNS: Record<Facet, [value: string, key: string]> = {
  category: ['category', 'category'],
  condition: ['condition', 'condition'],
  size: ['size', 'size_key'],
  brand: ['brand', 'brand_key'],
  colour: ['colour', 'colour_key'],
  city: ['location', 'city_key'],
};

export const NEWEST = 'shelved_at desc, id desc';

const IS_SHELVED = 'shelved_at is not null';

const SAMPLE_SIZE = 500;
const COMMON = 0.04;

const anyOf = (conditions: string[]): string => `(${conditions.join(' or ')})`;

/** The planner does not look inside, so it spends neither time nor an index on the condition. */
const unplanned = (condition: string): string => `coalesce(${condition}, false)`;

const hasSize = (parameters: SqlParameters, size: string): string =>
  parameters.contains('size_text', ` ${size} `);

function hasText(parameters: SqlParameters, { readings }: Term, text: string): string {
  const hasAll = (pieces: Piece[]): string =>
    [
      ...pieces.map(({ stem }) => parameters.contains(text, stem)),
      ...pieces.flatMap(({ stem, forms }) =>
        forms.includes(stem) ? [] : parameters.containsAny(text, forms),
      ),
    ].join(' and ');
  return unplanned(anyOf(readings.map(hasAll)));
}

/** The dearest conditions stand last, as PostgreSQL keeps their order within an `or`. */
function hasTerm(
  parameters: SqlParameters,
  term: Term,
  text: string,
  lookup: Lookup | null,
): string {
  const inText = [hasText(parameters, term, text), lookup && mayHaveText(parameters, term, lookup)];
  return anyOf([
    ...term.categories.map((category) => `category = ${parameters.add(category)}`),
    ...(term.size === undefined ? [] : [hasSize(parameters, term.size)]),
    inText.filter(Boolean).join(' and '),
  ]);
}

/** What share of a sample meets the condition, up to `most`. Ids are random, so the first ones are a fair one. */
async function shareOfSample(
  sql: Sql,
  most: number,
  condition: (parameters: SqlParameters) => string,
): Promise<number> {
  const parameters = new SqlParameters();
  const met = await sql.plan(
    `select from (select * from listings order by id limit ${SAMPLE_SIZE}) listings
     where ${condition(parameters)} limit ${Math.ceil(most * SAMPLE_SIZE)}`,
    ...parameters.values,
  );
  return met.length / SAMPLE_SIZE;
}

async function isCommon(sql: Sql, term: Term): Promise<boolean> {
  const share = await shareOfSample(
    sql,
    COMMON,
    (parameters) => `${IS_SHELVED} and ${hasTerm(parameters, term, 'search_text', null)}`,
  );
  return share >= COMMON;
}

/** What share of the listings gives the search a card. */
export function shareOfCards(sql: Sql, search: Search, most: number): Promise<number> {
  return shareOfSample(sql, most, (parameters) => {
    const words = search.terms.map((term) => hasTerm(parameters, term, 'search_text', null));
    const matches = [IS_SHELVED, ...filtersOf(search, parameters), ...words].join(' and ');
    return `${matches} and ${isBestOfGroup(matches)}`;
  });
}

/** All of a search but its words. */
function filtersOf(search: Search, parameters: SqlParameters): string[] {
  const { sizes, sellerId, minPrice, maxPrice } = search;
  return [
    sellerId !== null && `seller_id = ${parameters.add(sellerId)}`,
    sizes.length > 0 && anyOf(sizes.map((size) => hasSize(parameters, size))),
    ...FACETS.filter((facet) => search[facet].length > 0).map((facet) => {
      const keys = search[facet].map((value) => parameters.add(facetKey(value)));
      return `${FACET_COLUMNS[facet][1]} in (${keys.join()})`;
    }),
    minPrice !== null && `price >= ${parameters.add(kronor(minPrice))}`,
    maxPrice !== null && `price <= ${parameters.add(kronor(maxPrice))}`,
    search.hideSold && "standing = 'available'",
  ].filter((condition) => condition !== false);
}

function lookupFor(search: Search, { isWalked = false, since }: Hint = {}): Lookup {
  return {
    // Each alternative of one word reads the other words' entries again. And for a walk, the
    // planner must not guess few matches, and sort them all.
    parts: search.terms.length > 1 || isWalked ? 'first' : 'every',
    // For words alone, the text's index is the only plan worth having. Anything more is weighed against it.
    isEstimated:
      isWalked || since !== undefined || filtersOf(search, new SqlParameters()).length > 0,
  };
}

/** Whether the planner sees none of the values of a search that is not walked. */
export function hasOnePlan(search: Search): boolean {
  const lookup = lookupFor(search);
  const isTextAlone = (term: Term): boolean =>
    term.categories.length === 0 && term.size === undefined && !usesPairs(term, lookup);
  return !lookup.isEstimated && search.terms.every(isTextAlone);
}

export interface Hint {
  /** The matches are read in the order of a sort. */
  isWalked?: boolean;
  /** They are known to be so many that the text's indexes would only mislead. */
  isDense?: boolean;
  /** Only those shelved from then on are wanted. */
  since?: string;
}

/** `entryMatcher` of lib/domain. */
export async function isMatch(
  sql: Sql,
  search: Search,
  parameters: SqlParameters,
  hint: Hint = {},
): Promise<string> {
  const { terms, sellerId } = search;
  const text = sellerId === null ? 'search_text' : TEXT_WITHOUT_SELLER;
  const filters = filtersOf(search, parameters);
  const lookup = lookupFor(search, hint);
  // The planner reads row by row for a common word, and working out a row's pairs is slow.
  const goesWithout = await Promise.all(
    terms.map(
      (term) =>
        hint.isDense || sellerId !== null || (needsPairs(term, lookup) && isCommon(sql, term)),
    ),
  );
  const words = terms.map((term, index) =>
    hasTerm(parameters, term, text, goesWithout[index] ? null : lookup),
  );
  return [IS_SHELVED, ...filters, ...words].join(' and ');
}

/** `bestFirst` of lib/domain, among the members that meet the condition. */
export function isBestOfGroup(condition: string): string {
  const rank = (table: string): string =>
    `(${table}.standing <> 'available', ${table}.price, ${table}.id)`;
  // The offset makes the planner fetch the few members first, whatever the condition's indexes.
  return `(group_key is null or not exists (
    select from (select * from listings member where member.group_key = listings.group_key offset 0) other
    where ${unplanned(`${condition} and ${rank('other')} < ${rank('listings')}`)}))`;
}

export interface Cards {
  where: string;
  parameters: SqlParameters;
}

/** The condition for the matches, one of each group. */
export async function cardsOf(sql: Sql, search: Search, hint: Hint = {}): Promise<Cards> {
  const parameters = new SqlParameters();
  const matches = await isMatch(sql, search, parameters, hint);
  // Left out of the group's own condition, so that an older and better match keeps its siblings out.
  const isRecent = hint.since === undefined ? [] : [`shelved_at >= ${parameters.add(hint.since)}`];
  return { where: [matches, ...isRecent, isBestOfGroup(matches)].join(' and '), parameters };
}

/** The order of `byBestMatch` in lib/domain. */
export function bestMatchFirst(search: Search, parameters: SqlParameters): string {
  const earned = meritsOf(search).map(({ line, forms, points }) => {
    const text = `split_part(search_text, E'\\n', ${LINES.indexOf(line) + 1})`;
    return `${points} * (${parameters.containsAny(text, forms)})::int`;
  });
  const byPoints = earned.length > 0 ? [`${earned.join(' + ')} desc`] : [];
  return ["standing <> 'available'", ...byPoints].join();
}
