import { FACETS, facetKey, type Facet } from '@/lib/domain/catalog/catalog-filter';
import { kronor } from '@/lib/domain/money';
import { LINES, SELLER_MARK } from '@/lib/domain/search/listing-text';
import type { Search, Term } from '@/lib/domain/search/query';
import { meritsOf } from '@/lib/domain/search/ranking';
import type { Piece } from '@/lib/domain/search/word-forms';
import type { SqlParameters } from './columns';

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

const anyOf = (conditions: string[]): string => `(${conditions.join(' or ')})`;

/** The planner does not look inside, so it spends neither time nor an index on the condition. */
const unplanned = (condition: string): string => `coalesce(${condition}, false)`;

/** Which characters make a trigram depends on the database's locale, so only plain ones are relied on. */
export function pairsLookup(parameters: SqlParameters, words: string[]): string[] {
  if (words.some((word) => /[a-z\d]{3}/.test(word))) return [];
  const pairs = words.flatMap((word) => {
    const characters = [...word];
    return characters.length === 1
      ? characters
      : characters.slice(1).map((second, index) => characters[index] + second);
  });
  return pairs.length > 0 ? [`pairs_in(search_text) @> ${parameters.add(pairs)}::text[]`] : [];
}

const hasSize = (parameters: SqlParameters, size: string): string =>
  parameters.contains('size_text', ` ${size} `);

/** A stem of two trigrams is rare enough, and takes one scan where its forms would take several. */
const lookupsOf = ({ stem, forms }: Piece): string[] => (stem.length < 4 && forms ? forms : [stem]);

/** A text with the longer of two such stems has the shorter too. */
function shortestOf(pieces: (Piece | undefined)[]): string[] {
  const stems = [...new Set(pieces.flatMap((piece) => (piece ? lookupsOf(piece) : [])))];
  return stems.filter((stem) => !stems.some((other) => other !== stem && stem.includes(other)));
}

/**
 * For the indexes: a first piece, and for a word on its own also a last. The planner scans once for
 * each alternative, and reads the other words' entries every time.
 */
function mayHaveText(parameters: SqlParameters, { readings }: Term, isAlone: boolean): string[] {
  const firsts = shortestOf(readings.map((pieces) => pieces[0]));
  const lasts = shortestOf(readings.map((pieces) => pieces.at(-1)));
  const lookUp = (stem: string): string =>
    [parameters.contains('search_text', stem), ...pairsLookup(parameters, [stem])].join(' and ');
  const needed = isAlone && String(firsts) !== String(lasts) ? [firsts, lasts] : [firsts];
  return needed.map((stems) => anyOf(stems.map(lookUp)));
}

function hasText(parameters: SqlParameters, { readings }: Term, text: string): string {
  const hasAll = (pieces: Piece[]): string =>
    [
      ...pieces.map(({ stem }) => parameters.contains(text, stem)),
      ...pieces.flatMap(({ pattern }) =>
        pattern ? `regexp_like(${text}, ${parameters.add(pattern)})` : [],
      ),
    ].join(' and ');
  return unplanned(anyOf(readings.map(hasAll)));
}

function hasTerm(parameters: SqlParameters, term: Term, { sellerId, terms }: Search): string {
  const inText =
    sellerId !== null
      ? [hasText(parameters, term, TEXT_WITHOUT_SELLER)]
      : [
          ...mayHaveText(parameters, term, terms.length === 1),
          hasText(parameters, term, 'search_text'),
        ];
  return anyOf([
    inText.join(' and '),
    ...term.categories.map((category) => `category = ${parameters.add(category)}`),
    ...(term.size === undefined ? [] : [hasSize(parameters, term.size)]),
  ]);
}

/** `entryMatcher` of lib/domain. */
export function isMatch(search: Search, parameters: SqlParameters): string {
  const { terms, sizes, sellerId, minPrice, maxPrice, hideSold } = search;
  const conditions = [
    'shelved_at is not null',
    sellerId !== null && `seller_id = ${parameters.add(sellerId)}`,
    ...terms.map((term) => hasTerm(parameters, term, search)),
    sizes.length > 0 && anyOf(sizes.map((size) => hasSize(parameters, size))),
    ...FACETS.filter((facet) => search[facet].length > 0).map((facet) => {
      const keys = search[facet].map((value) => parameters.add(facetKey(value)));
      return `${FACET_COLUMNS[facet][1]} in (${keys.join()})`;
    }),
    minPrice !== null && `price >= ${parameters.add(kronor(minPrice))}`,
    maxPrice !== null && `price <= ${parameters.add(kronor(maxPrice))}`,
    hideSold && "standing = 'available'",
  ];
  return conditions.filter(Boolean).join(' and ');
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

/** The order of `byBestMatch` in lib/domain. */
export function bestMatchFirst(search: Search, parameters: SqlParameters): string {
  const earned = meritsOf(search).map(({ line, pattern, points }) => {
    const text = `split_part(search_text, E'\\n', ${LINES.indexOf(line) + 1})`;
    return `${points} * regexp_like(${text}, ${parameters.add(pattern)})::int`;
  });
  const byPoints = earned.length > 0 ? [`${earned.join(' + ')} desc`] : [];
  return ["standing <> 'available'", ...byPoints].join();
}
