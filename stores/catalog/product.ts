import { useSyncExternalStore } from 'react';
import { SIMULATED_LATENCY } from '@/lib/build-settings';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import { routeId } from '@/lib/routing/routes';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { DURATIONS } from '@/lib/timing';
import { browserStorage, onBrowserStorageChange, tabStorage } from '../device/web-storage';
import { useConsent } from '../discretion/consent';
import { command } from '../market/command';
import { liveQuery, type Live } from '../market/live-store';
import { currentPath, onAddressChange } from '../shell/address-bar';
import { afterPaint } from '../shell/after-paint';

export const useProduct = liveQuery('catalog.getProduct', {
  keepForBack: true,
  simulatedLoad: 'productDetail',
});

let approachedId: string | undefined;
let waits: ReturnType<typeof setTimeout>[] = [];

function preloadAfter(duration: number, listingId: string): void {
  if (approachedId && approachedId !== listingId) leaveCard(approachedId);
  approachedId = listingId;
  waits.push(setTimeout(() => useProduct.preload({ listingId }), duration));
}

/** A mouse and the focus cross many cards on their way to one. */
export function approachCard(listingId: string): void {
  preloadAfter(DURATIONS.restOnCard, listingId);
}

export function pressCard(listingId: string): void {
  preloadAfter(DURATIONS.pressOnCard, listingId);
}

/** Also when a press ends, since the product's page asks for itself once it has painted. */
export function leaveCard(listingId: string): void {
  if (approachedId !== listingId) return;
  waits.forEach(clearTimeout);
  waits = [];
}

let opened: ProductCard | undefined;

/** Its page can then paint before any answer. */
export function openCard(card: ProductCard): void {
  if (!SIMULATED_LATENCY) opened = card;
}

// For one visit. On Back, the card would be too short for the place, and may be out of date.
onAddressChange(() => (opened = cardThatLedTo(routeId(currentPath(), 'products'))));

export function cardThatLedTo(listingId: string | undefined): ProductCard | undefined {
  return opened?.id === listingId ? opened : undefined;
}

export const useRelated = liveQuery('catalog.listRelated', { keepForBack: true });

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
  // A view that could not be stored is nothing to trouble the visitor with.
  afterPaint(() => void command('catalog.recordView')({ listingId }).catch(() => undefined));
}

const useCards = liveQuery('catalog.listCards', { keepPrevious: true });

/** Follows the list in other tabs too, where a quick exit may have emptied it. */
export function useRecentProducts(): Live<ProductCard[]> {
  const read = (): string =>
    JSON.stringify(browserStorage.readList(STORAGE_KEYS.recent).slice(0, RECENT_COUNT));
  const ids = useSyncExternalStore(onBrowserStorageChange, read, () => '[]');
  return useCards({ listingIds: JSON.parse(ids) as string[] });
}
