import type { CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import { SIMULATED_LATENCY } from '@/lib/settings';
import { useConsent } from '../discretion/consent';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useProducts = liveQuery('catalog.searchProducts', {
  keepPrevious: !SIMULATED_LATENCY,
  keepForBack: true,
  simulatedLoad: 'marketplace',
});

export const useFacets = liveQuery('catalog.listFacets', { keepForBack: true });

/** Does nothing without consent to analytics. A count that fails is no trouble of the visitor's. */
export function countSearch(filter: CatalogFilter): void {
  if (!useConsent.getState().cookies?.analytics) return;
  command('catalog.countSearch')({ filter }).catch(() => undefined);
}
