import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { BASE_PATH } from '@/lib/build-settings';
import { routeId, withoutBasePath } from '@/lib/routing/routes';
import { DURATIONS } from '@/lib/timing';
import { usePreferences } from '../discretion/preferences';
import { useHydrated } from './hydrated';
import { onLateWrite } from './overlay-entry';

// Next's own `useSearchParams` keeps a page out of the exported HTML, and `usePathname` does not
// know ids made at run time. The address bar knows both.

const listeners = new Set<() => void>();

export function onAddressChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** In discreet mode the search text is taken out of an address, and kept with its history entry. */
export function splitOffSearch(address: string): [address: string, hiddenSearch: string] {
  const [path = '', query] = address.split('?');
  const params = new URLSearchParams(query);
  const text = usePreferences.getState().isDiscreet && params.get('searchQuery');
  if (!text) return [address, ''];
  params.delete('searchQuery');
  return [`${path}?${params}`.replace(/\?$/, ''), text];
}

let inTransit: { path: string; hiddenSearch: string } | undefined;

/** Whether the next page keeps the visitor waiting. */
export const useIsPageLate = create(() => false);
let lateness: ReturnType<typeof setTimeout> | undefined;

/** Holds what the address bar does not say until the router has drawn the page. */
export function setOffFor(address: string, hiddenSearch: string): void {
  inTransit = { path: address.replace(/[?#].*/, ''), hiddenSearch };
  clearTimeout(lateness);
  lateness = setTimeout(() => useIsPageLate.setState(hasSetOff()), DURATIONS.latePage);
}

export function endTransit(): void {
  inTransit = undefined;
  useIsPageLate.setState(false);
}

export function hasSetOff(): boolean {
  return inTransit !== undefined && inTransit.path !== currentPath();
}

let announced: string | undefined;

export function announceAddress(): void {
  const [address, exposed] = splitOffSearch(location.pathname + location.search);
  const hiddenSearch = exposed || inTransit?.hiddenSearch;
  endTransit();
  if (hiddenSearch) history.replaceState({ hiddenSearch }, '', address);
  announced = currentAddress();
  for (const listener of listeners) listener();
}

/** Back calls a link off. And the router tells of no step that keeps the address, as a hidden search does. */
export function followHistoryStep(): void {
  endTransit();
  if (currentAddress() === announced) announceAddress();
}

usePreferences.subscribe(announceAddress);
onLateWrite(announceAddress);

export function currentPath(): string {
  return withoutBasePath(location.pathname);
}

const noPath = (): string => '';

/** The path without the base path. Empty in the exported HTML. */
export function usePath(): string {
  return useSyncExternalStore(onAddressChange, currentPath, noPath);
}

const noId = (): undefined => undefined;

/** The id in a run-time route's address. Undefined until React is running the page. */
export function useRouteId(folder: string): string | undefined {
  const read = (): string | undefined =>
    routeId(currentPath(), folder) ?? routeId(inTransit?.path ?? '', folder);
  return useSyncExternalStore(onAddressChange, useHydrated() ? read : noId, noId);
}

export function currentHiddenSearch(): string {
  return history.state?.hiddenSearch ?? '';
}

function fullQuery(): string {
  const params = new URLSearchParams(location.search);
  if (currentHiddenSearch()) params.set('searchQuery', currentHiddenSearch());
  return String(params);
}

/** What decides the page's content: the path and the query, with a hidden search. */
export function currentPlace(): string {
  return `${currentPath()}?${fullQuery()}`;
}

export function useIsAt(place: string | null): boolean {
  const read = (): boolean => currentPlace() === place;
  return useSyncExternalStore(onAddressChange, read, () => false);
}

export function useQueryParams(): URLSearchParams {
  return new URLSearchParams(useSyncExternalStore(onAddressChange, fullQuery, () => ''));
}

/** One parameter, for a part that should not be drawn again when the others change. */
export function useQueryValue(name: string): string {
  const read = (): string => String(new URLSearchParams(location.search).getAll(name));
  return useSyncExternalStore(onAddressChange, read, () => '');
}

export function currentAddress(): string {
  return currentPath() + location.search;
}

/** Changes the query without leaving the page. `push` makes a step that Back undoes. */
export function setQueryParams(
  params: Record<string, string> | URLSearchParams,
  mode: 'push' | 'replace',
): void {
  const query = String(new URLSearchParams(params));
  if (query === fullQuery()) return;
  const [address, hiddenSearch] = splitOffSearch(location.pathname + (query && `?${query}`));
  history[mode === 'push' ? 'pushState' : 'replaceState']({ hiddenSearch }, '', address);
  announceAddress();
}

/** For another id of the same screen, which then keeps its scroll position and its focus. */
export function replacePath(path: string): void {
  history.replaceState({}, '', BASE_PATH + path);
  announceAddress();
}

/** Like `setQueryParams`, but leaves the other parameters. Null removes one. */
export function changeQuery(
  changes: Record<string, string | null>,
  mode: 'push' | 'replace',
): void {
  const params = new URLSearchParams(fullQuery());
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) params.delete(name);
    else params.set(name, value);
  }
  setQueryParams(params, mode);
}
