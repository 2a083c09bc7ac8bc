import type { CatalogEntry } from '../catalog/catalog-entry';
import { FACETS, facetKey, type Facet } from '../catalog/catalog-filter';
import { kronor } from '../money';
import { withoutSeller } from './listing-text';
import type { Search, Term } from './query';
import type { Piece } from './word-forms';

type EntryTest = (entry: CatalogEntry) => boolean;
type TextTest = (folded: string) => boolean;

const hasPiece = (text: string, { stem, forms }: Piece): boolean =>
  text.includes(stem) && forms.some((form) => text.includes(form));

/** Each reading starts with one of these. Most texts have none, which is quick to see. */
export function beginningsOf({ readings }: Term): string[] {
  return [...new Set(readings.map(([first]) => [...(first?.stem ?? '')].slice(0, 3).join('')))];
}

export function textMatcher(term: Term): TextTest {
  const beginnings = beginningsOf(term);
  return (text) =>
    beginnings.some((letters) => text.includes(letters)) &&
    term.readings.some((pieces) => pieces.every((piece) => hasPiece(text, piece)));
}

const hasSize = (entry: CatalogEntry, size: string): boolean => entry.sizes.includes(` ${size} `);

function termMatcher(term: Term, isInShop: boolean): EntryTest {
  const isIn = textMatcher(term);
  return (entry) =>
    isIn(isInShop ? withoutSeller(entry.text) : entry.text) ||
    term.categories.includes(entry.category) ||
    (term.size !== undefined && hasSize(entry, term.size));
}

/** A test for each facet that has a choice made. */
export function facetMatchers(search: Search): [Facet, EntryTest][] {
  return FACETS.filter((facet) => search[facet].length > 0).map((facet) => {
    const keys = new Set(search[facet].map(facetKey));
    return [facet, (entry) => keys.has(facetKey(entry[facet]))];
  });
}

export function entryMatcher(search: Search): EntryTest {
  const { sellerId, hideSold, sizes } = search;
  const minPrice = kronor(search.minPrice ?? 0);
  const maxPrice = search.maxPrice === null ? Infinity : kronor(search.maxPrice);
  const tests = [
    ...facetMatchers(search).map(([, fits]) => fits),
    ...search.terms.map((term) => termMatcher(term, sellerId !== null)),
  ];
  return (entry) =>
    entry.isPublic &&
    (sellerId === null || entry.sellerId === sellerId) &&
    !(hideSold && entry.isSold) &&
    entry.price >= minPrice &&
    entry.price <= maxPrice &&
    (sizes.length === 0 || sizes.some((size) => hasSize(entry, size))) &&
    tests.every((fits) => fits(entry));
}
