import type { Facets } from '@/lib/domain/catalog-filter';
import * as market from '@/lib/market/catalog';
import { SIMULATED_LATENCY } from '@/lib/settings';
import { useConsent } from './consent';
import { createLiveStore } from './live-store';
import { forAnyone } from './session';

export const useProducts = createLiveStore(forAnyone(market.searchProducts), {
  keepPrevious: !SIMULATED_LATENCY,
  keepForBack: true,
  simulatedLoad: 'marketplace',
});

export const useFacets = createLiveStore<[isWanted: true], Facets>(market.listFacets, {
  keepForBack: true,
});

/** Does nothing without consent to analytics. A count that fails is no trouble of the visitor's. */
export function countSearch(query: string, resultCount: number): void {
  if (!useConsent.getState().cookies?.analytics) return;
  import('@/lib/market/search-terms')
    .then((terms) => terms.countSearch(query, resultCount))
    .catch(() => undefined);
}
