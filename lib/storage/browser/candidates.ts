import type { CatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { beginningsOf } from '@/lib/domain/search/matching';
import type { Query } from '@/lib/domain/search/query';

const MOST_KEPT = 8;

/** By the list that they were taken from, which a change to any listing replaces. */
const kept = new WeakMap<CatalogEntry[], Map<string, CatalogEntry[]>>();

/**
 * The entries that have the beginning of the query's first word, in their order. That beginning
 * stays while the rest is typed, so only one keystroke goes through every listing.
 */
export function candidatesFor({ terms }: Query, entries: CatalogEntry[]): CatalogEntry[] {
  const inTextOnly = terms.find(({ categories, size }) => categories.length === 0 && !size);
  if (!inTextOnly) return entries;
  const beginnings = beginningsOf(inTextOnly);
  const key = JSON.stringify(beginnings);
  const earlier = kept.get(entries) ?? new Map<string, CatalogEntry[]>();
  const candidates =
    earlier.get(key) ??
    entries.filter(({ text }) => beginnings.some((letters) => text.includes(letters)));
  const others = [...earlier].filter(([other]) => other !== key).slice(1 - MOST_KEPT);
  kept.set(entries, new Map([...others, [key, candidates]]));
  return candidates;
}
