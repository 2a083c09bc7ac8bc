import type { ProductCard } from '@/lib/domain/catalog/listing';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { browserStorage, tabStorage } from '../device/web-storage';
import { useConsent } from '../discretion/consent';
import { command } from '../market/command';
import { createLiveStore, liveQuery } from '../market/live-store';

export const useProduct = liveQuery('catalog.getProduct', { simulatedLoad: 'productDetail' });

export const useRelated = liveQuery('catalog.listRelated');

const RECENT_COUNT = 5;

/** Does nothing without consent to preferences. */
export function rememberAsRecent(listingId: string): void {
  if (!useConsent.getState().cookies?.preferences) return;
  const earlier = browserStorage.readList(STORAGE_KEYS.recent).filter((id) => id !== listingId);
  browserStorage.write(STORAGE_KEYS.recent, [listingId, ...earlier].slice(0, RECENT_COUNT));
}

/** A visit lasts as long as the tab, so reloading or coming back adds no view. */
export function countViewOnce(listingId: string): void {
  const viewed = tabStorage.readList(STORAGE_KEYS.viewed);
  if (viewed.includes(listingId)) return;
  tabStorage.write(STORAGE_KEYS.viewed, [...viewed, listingId]);
  // After the paint. A view that could not be stored is nothing to trouble the visitor with.
  const record = (): Promise<void> =>
    command('catalog.recordView')({ listingId }).catch(() => undefined);
  requestAnimationFrame(() => setTimeout(record));
}

export const useRecentProducts = createLiveStore<object, ProductCard[]>('member', ({ ask }) => {
  const listingIds = browserStorage.readList(STORAGE_KEYS.recent).slice(0, RECENT_COUNT);
  return ask('catalog.listCards', { listingIds });
});
