import { listFavourites } from '@/lib/market/favourites';
import * as searches from '@/lib/market/saved-searches';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useFavourites = createLiveStore(listFavourites);
export const useSavedSearches = createLiveStore(searches.listSavedSearches);

export const saveSearch = withSession(searches.saveSearch);
export const forgetSearch = withSession(searches.forgetSearch);
