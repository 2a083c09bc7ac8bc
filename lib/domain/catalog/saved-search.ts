import type { Instant } from '../time';
import { readFilter, type CatalogFilter } from './catalog-filter';

export interface SavedSearch {
  id: string;
  accountId: string;
  /** The marketplace's query string, so that filters can be added without a migration. */
  query: string;
  /** What a new listing finds it by; see `search/hooks.ts`. */
  hooks: string[];
  createdAt: Instant;
}

export function filterOf({ query }: Pick<SavedSearch, 'query'>): CatalogFilter {
  return readFilter(new URLSearchParams(query));
}
