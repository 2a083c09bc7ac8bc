import { listOwnListings } from '@/lib/market/selling/own-listings';
import { createLiveStore } from './market/live-store';

export const useOwnListings = createLiveStore(listOwnListings, {
  keepPrevious: true,
  simulatedLoad: 'myListings',
});
