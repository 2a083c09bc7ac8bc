import type { Instant } from '../time';
import type { CatalogEntry } from './catalog-entry';
import { FACETS, readFilter, type CatalogFilter } from './catalog-filter';
import { wordsOf } from './search';

export interface SavedSearch {
  id: string;
  accountId: string;
  /** The marketplace's query string, so that filters can be added without a migration. */
  query: string;
  createdAt: Instant;
}

export function filterOf({ query }: Pick<SavedSearch, 'query'>): CatalogFilter {
  return readFilter(new URLSearchParams(query));
}

// A new listing must find the searches that wait for it without reading them all. So each search is
// filed under one hook, something that all its matches have, and a listing lists its own hooks.

const PIECE_LENGTH = 3;
const EXACT_FILTERS = [...FACETS, 'category', 'condition'] as const;
const ANY_LISTING = 'any';

export function hookOf(filter: CatalogFilter): string {
  const [longest = ''] = wordsOf(filter.searchQuery).sort((a, b) => b.length - a.length);
  const letters = [...longest];
  if (letters.length >= PIECE_LENGTH) return `text:${letters.slice(0, PIECE_LENGTH).join('')}`;
  const exact = EXACT_FILTERS.find((name) => filter[name]);
  return exact ? `${exact}:${filter[exact]?.toLowerCase()}` : ANY_LISTING;
}

export function hooksOf(entries: CatalogEntry[]): Set<string> {
  const hooks = new Set([ANY_LISTING]);
  for (const entry of entries) {
    for (const name of EXACT_FILTERS) hooks.add(`${name}:${entry[name].toLowerCase()}`);
  }
  for (const word of new Set(entries.flatMap(({ text }) => text.split(/\s+/)))) {
    const letters = [...word];
    for (let end = PIECE_LENGTH; end <= letters.length; end++) {
      hooks.add(`text:${letters.slice(end - PIECE_LENGTH, end).join('')}`);
    }
  }
  return hooks;
}
