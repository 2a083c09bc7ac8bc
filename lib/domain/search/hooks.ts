import type { CatalogEntry } from '../catalog/catalog-entry';
import { FACETS, facetKey } from '../catalog/catalog-filter';
import { filterOf, type SavedSearch } from '../catalog/saved-search';
import { beginningsOf } from './matching';
import { toSearch, type Term } from './query';

// A new listing must find the searches that wait for it without reading them all. So each search is
// filed under a few hooks, of which all its matches have one, and a listing lists its own hooks.

const HOOK_LENGTH = 3;
const ANY_LISTING = 'any';

const canBeHook = (term: Term): boolean =>
  term.size === undefined &&
  beginningsOf(term).every((start) => [...start.replace(' ', '')].length === HOOK_LENGTH);

export function hooksOfSearch(saved: Pick<SavedSearch, 'query'>): string[] {
  const search = toSearch(filterOf(saved));
  const [longest] = search.terms.filter(canBeHook).sort((a, b) => b.typed.length - a.typed.length);
  if (longest) {
    return [
      ...beginningsOf(longest).map((letters) => `text:${letters}`),
      ...longest.categories.map((category) => `category:${category}`),
    ];
  }
  const facet = FACETS.findLast((name) => search[name].length > 0);
  return facet ? search[facet].map((value) => `${facet}:${facetKey(value)}`) : [ANY_LISTING];
}

export function hooksOfListings(entries: CatalogEntry[]): Set<string> {
  const hooks = new Set([ANY_LISTING]);
  for (const entry of entries) {
    for (const facet of FACETS) hooks.add(`${facet}:${facetKey(entry[facet])}`);
  }
  for (const word of new Set(entries.flatMap(({ text }) => text.split(/\s+/)))) {
    const letters = [...word];
    for (let end = HOOK_LENGTH; end <= letters.length; end++) {
      hooks.add(`text:${letters.slice(end - HOOK_LENGTH, end).join('')}`);
    }
  }
  return hooks;
}
