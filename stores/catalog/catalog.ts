import { useEffect, useEffectEvent } from 'react';
import type { CatalogFilter, Facets } from '@/lib/domain/catalog/catalog-filter';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import type { Page } from '@/lib/domain/paging';
import * as market from '@/lib/market/catalog/catalog';
import { SIMULATED_LATENCY } from '@/lib/settings';
import { forAnyone } from '../commands';
import { useConsent } from '../discretion/consent';
import { createLiveStore, type Live } from '../market/live-store';
import { showFailure } from '../shell/notices';

export const useProducts = createLiveStore(forAnyone(market.searchProducts), {
  keepPrevious: !SIMULATED_LATENCY,
  keepForBack: true,
  simulatedLoad: 'marketplace',
});

/** The first cards of a large catalogue come without a count, which follows from the search index. */
export function useCountedProducts(filter: CatalogFilter, page: number): Live<Page<ProductCard>> {
  const products = useProducts(filter, page);
  const askAgain = useEffectEvent(products.retry);
  const partial = products.data?.isPartial && products.data;
  useEffect(() => {
    if (partial) market.prepareSearch().then(() => askAgain(), showFailure);
  }, [partial]);
  return products;
}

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
