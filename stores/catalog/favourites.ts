import { listFavourites } from '@/lib/market/catalog/favourites';
import * as searches from '@/lib/market/catalog/saved-searches';
import { withSession } from '../commands';
import { createLiveStore } from '../market/live-store';

export const useFavourites = createLiveStore(listFavourites);
export const useSavedSearches = createLiveStore(searches.listSavedSearches);

export const saveSearch = withSession(searches.saveSearch);
export const forgetSearch = withSession(searches.forgetSearch);
