import * as market from '@/lib/market/catalog';
import { SIMULATED_LATENCY } from '@/lib/settings';
import { createLiveStore } from './live-store';
import { forAnyone } from './session';

export const useProducts = createLiveStore(forAnyone(market.searchProducts), {
  keepPrevious: !SIMULATED_LATENCY,
  keepForBack: true,
  simulatedLoad: 'marketplace',
});

export const useFacets = createLiveStore(market.listFacets, { keepForBack: true });
