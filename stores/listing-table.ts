import { listOwnListings } from '@/lib/market/own-listings';
import { createLiveStore } from './live-store';

export const useOwnListings = createLiveStore(listOwnListings, {
  keepPrevious: true,
  simulatedLoad: 'myListings',
});
