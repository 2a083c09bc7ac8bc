import { listCards } from '@/lib/market/recent';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { createLiveStore } from './live-store';
import { browserStorage } from './web-storage';

export const useRecentProducts = createLiveStore(() =>
  listCards(browserStorage.readList(STORAGE_KEYS.recent)),
);
