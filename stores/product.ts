import * as market from '@/lib/market/product';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { createLiveStore } from './live-store';
import { withSession } from './session';
import { tabStorage } from './web-storage';

export const useProduct = createLiveStore(market.getProduct, { simulatedLoad: 'productDetail' });

/** A visit lasts as long as the tab, so reloading or coming back adds no view. */
export function countViewOnce(listingId: string): void {
  const stored = tabStorage.read(STORAGE_KEYS.viewed);
  const viewed: unknown[] = Array.isArray(stored) ? stored : [];
  if (viewed.includes(listingId)) return;
  tabStorage.write(STORAGE_KEYS.viewed, [...viewed, listingId]);
  // A view that could not be stored is nothing to trouble the visitor with.
  withSession(market.recordView)(listingId).catch(() => undefined);
}
