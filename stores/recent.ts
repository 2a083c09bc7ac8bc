import { listCards } from '@/lib/market/recent';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { browserStorage } from './device/web-storage';
import { createLiveStore } from './market/live-store';

export const useRecentProducts = createLiveStore(() =>
  listCards(browserStorage.readList(STORAGE_KEYS.recent)),
);
