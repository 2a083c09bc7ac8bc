import type { CatalogFilter } from '@/lib/domain/catalog-filter';
import * as market from '@/lib/market/catalog';
import { SIMULATED_LATENCY } from '@/lib/settings';
import { createLiveStore } from './live-store';

export const useProducts = createLiveStore(
  (_token, filter: CatalogFilter, page: number) => market.searchProducts(filter, page),
  { keepPrevious: !SIMULATED_LATENCY, keepForBack: true, simulatedLoad: 'marketplace' },
);
