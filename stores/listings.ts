import { getOwnListing, listOwnListings } from '@/lib/market/own-listings';
import * as market from '@/lib/market/selling';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useOwnListings = createLiveStore(listOwnListings, {
  keepPrevious: true,
  simulatedLoad: 'myListings',
});
export const useOwnListing = createLiveStore(getOwnListing);

export const saveListing = withSession(market.saveListing);
export const deleteListings = withSession(market.deleteListings);
export const markSold = withSession(market.markSold);
export const markAvailable = withSession(market.markAvailable);
