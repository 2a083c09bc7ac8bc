import type { CatalogEntry } from '../catalog/catalog-entry';
import { FACETS, facetKey, NO_FACETS, type Facet } from '../catalog/catalog-filter';
import { compareSizes } from '../catalog/variants';
import { entryMatcher, facetMatchers } from './matching';
import type { Search } from './query';

export interface FacetChoice {
  value: string;
  /** The products with this value, among those that the other filters leave. */
  count: number;
}

export interface Facets {
  choices: Record<Facet, FacetChoice[]>;
  /** Set when there were too many to go through, and a count may be higher. */
  isCapped: boolean;
}

const MOST_CHOICES = 200;

const alphabet = new Intl.Collator('sv', { numeric: true });

/** The commonest, from small to large or in alphabetical order. */
export function arrangeChoices(choicesOf: (facet: Facet) => FacetChoice[]): Facets['choices'] {
  const arranged = FACETS.map((facet) => {
    const compare = facet === 'size' ? compareSizes : alphabet.compare;
    const commonest = choicesOf(facet)
      .sort((a, b) => b.count - a.count || compare(a.value, b.value))
      .slice(0, MOST_CHOICES);
    return [facet, commonest.sort((a, b) => compare(a.value, b.value))];
  });
  return Object.fromEntries(arranged) as Facets['choices'];
}

/** Spellings that differ in case are one choice, shown as the first in code order: `Borås`, not `borås`. */
function countChoices(entries: CatalogEntry[], facet: Facet): FacetChoice[] {
  const found = new Map<string, FacetChoice & { groups: Set<string> }>();
  for (const entry of entries) {
    const value = entry[facet];
    if (!value) continue;
    const key = facetKey(value);
    const choice = found.get(key) ?? { value, count: 0, groups: new Set() };
    found.set(key, choice);
    if (value < choice.value) choice.value = value;
    if (entry.group) choice.groups.add(entry.leadId);
    else choice.count += 1;
  }
  return [...found.values()].map(({ value, count, groups }) => ({
    value,
    count: count + groups.size,
  }));
}

/** A facet's own choice does not narrow it, so that another value can be added. */
export function countFacets(entries: CatalogEntry[], search: Search): Facets {
  const matches = entries.filter(entryMatcher({ ...search, ...NO_FACETS }));
  const chosen = facetMatchers(search);
  const choices = arrangeChoices((facet) => {
    const others = chosen.filter(([other]) => other !== facet);
    return countChoices(
      matches.filter((entry) => others.every(([, fits]) => fits(entry))),
      facet,
    );
  });
  return { choices, isCapped: false };
}
