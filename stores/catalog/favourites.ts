import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useFavourites = liveQuery('catalog.listFavourites');
export const setLiked = command('catalog.setLiked');

export const useSavedSearches = liveQuery('catalog.listSavedSearches');
export const saveSearch = command('catalog.saveSearch');
export const forgetSearch = command('catalog.forgetSearch');
