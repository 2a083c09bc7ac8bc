import { getOwnListing, getOwnRating } from '@/lib/market/listing-editor';
import { onDemand } from '../commands';
import { worthKeeping } from '../device/keep-data';
import { createLiveStore } from '../market/live-store';

export const useOwnListing = createLiveStore(getOwnListing);

export const useOwnRating = createLiveStore(getOwnRating);

const command = onDemand(() => import('@/lib/market/selling/selling'));

export const saveListing = worthKeeping(command('saveListing'));
export const deleteListings = command('deleteListings');
export const changePrices = command('changePrices');
export const markSold = command('markSold');
export const markAvailable = command('markAvailable');
