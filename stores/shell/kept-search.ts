import { STORAGE_KEYS } from '@/lib/storage-keys';
import { tabStorage } from '../device/web-storage';
import { currentAddress, currentHiddenSearch } from './address-bar';

/** Before a detour through signing in, whose address must not show the search either. */
export function keepHiddenSearch(): void {
  tabStorage.write(STORAGE_KEYS.hiddenSearch, [currentAddress(), currentHiddenSearch()]);
}

/** The address to come back to, with the search that was kept for it. */
export function withKeptSearch(address: string): string {
  const [keptFor, searchQuery] = tabStorage.readList(STORAGE_KEYS.hiddenSearch);
  tabStorage.remove(STORAGE_KEYS.hiddenSearch);
  if (keptFor !== address || !searchQuery) return address;
  return `${address}${address.includes('?') ? '&' : '?'}${new URLSearchParams({ searchQuery })}`;
}
