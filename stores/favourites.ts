import { listFavourites } from '@/lib/market/favourites';
import * as searches from '@/lib/market/saved-searches';
import { withSession } from './commands';
import { createLiveStore } from './live-store';

export const useFavourites = createLiveStore(listFavourites);
export const useSavedSearches = createLiveStore(searches.listSavedSearches);

export const saveSearch = withSession(searches.saveSearch);
export const forgetSearch = withSession(searches.forgetSearch);
