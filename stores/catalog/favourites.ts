import { command } from '../market/command';
import { liveQuery } from '../market/live-store';
import { useToken } from '../session/tokens';

export const useFavourites = liveQuery('catalog.listFavourites');
export const setLiked = command('catalog.setLiked');

const useLiked = liveQuery('catalog.listLiked', { keepPrevious: true });

/** Those of the listings that the visitor has liked. A guest has liked none, and asks nothing. */
export function useLikedAmong(listingIds: string[]): string[] {
  const isWanted = useToken() && listingIds.length > 0;
  return useLiked(isWanted ? { listingIds } : null).data ?? [];
}

export const useSavedSearches = liveQuery('catalog.listSavedSearches');
export const saveSearch = command('catalog.saveSearch');
export const forgetSearch = command('catalog.forgetSearch');
