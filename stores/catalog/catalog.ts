import { SIMULATED_LATENCY } from '@/lib/build-settings';
import { isUnfiltered, type CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import type { Results } from '@/lib/domain/catalog/listing';
import { useConsent } from '../discretion/consent';
import { command } from '../market/command';
import { createLiveStore, liveQuery } from '../market/live-store';

interface Wanted {
  filter: CatalogFilter;
  sellerId?: string;
  page: number;
}

/** A plain list is asked for as one, which spares a first view the search's code and index. */
export const useProducts = createLiveStore(
  'member',
  ({ ask }, { filter, ...list }: Wanted): Promise<Results> =>
    isUnfiltered(filter)
      ? ask('catalog.listProducts', list)
      : ask('catalog.searchProducts', { filter, ...list }),
  { keepPrevious: !SIMULATED_LATENCY, keepForBack: true, simulatedLoad: 'marketplace' },
);

export const useArrivals = liveQuery('catalog.listArrivals', { keepForBack: true });
export const useFacets = liveQuery('catalog.listFacets', { keepPrevious: true, keepForBack: true });
export const useWiderSearches = liveQuery('catalog.listWiderSearches');
export const useSuggestions = liveQuery('catalog.suggest', { keepPrevious: true });

/** Gets the search's code and index while the visitor thinks of what to type. */
export function prepareSearch(): void {
  useSuggestions.preload({ searchQuery: '' });
}

/** Does nothing without consent to analytics. A count that fails is no trouble of the visitor's. */
export function countSearch(filter: CatalogFilter): void {
  if (!useConsent.getState().cookies?.analytics) return;
  command('catalog.countSearch')({ filter }).catch(() => undefined);
}
