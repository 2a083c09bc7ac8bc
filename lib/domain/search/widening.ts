import {
  narrowingsOf,
  NO_FILTER,
  withoutNarrowing,
  type CatalogFilter,
  type Narrowing,
} from '../catalog/catalog-filter';
import { parseQuery } from './query';

/** A search with one thing less: a filter, all of them, or one of the query's words. */
export interface Widening {
  without: Narrowing | 'filters' | { word: string };
  filter: CatalogFilter;
}

export interface WiderSearch extends Widening {
  total: number;
  isCapped: boolean;
}

/** Each is one more search, and a longer query seldom fails on one word alone. */
const MOST_WORDS = 5;

function demandsOf(text: string): number {
  const { terms, sizes } = parseQuery(text);
  return terms.length + sizes.length;
}

export function waysToWiden(given: CatalogFilter): Widening[] {
  const narrowings = narrowingsOf(given);
  const ways: Widening[] = narrowings.map((without) => ({
    without,
    filter: withoutNarrowing(given, without),
  }));
  if (narrowings.length > 1 && given.searchQuery.trim())
    ways.push({ without: 'filters', filter: narrowings.reduce(withoutNarrowing, given) });
  const words = given.searchQuery.split(/\s+/).filter(Boolean);
  // Without its only word, an otherwise unfiltered search is just everything.
  if (words.length > MOST_WORDS || words.length + narrowings.length < 2) return ways;
  for (const word of new Set(words)) {
    const searchQuery = words.filter((other) => other !== word).join(' ') || NO_FILTER.searchQuery;
    if (demandsOf(searchQuery) < demandsOf(given.searchQuery))
      ways.push({ without: { word }, filter: { ...given, searchQuery } });
  }
  return ways;
}
