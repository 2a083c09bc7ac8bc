import { useSyncExternalStore } from 'react';
import { routeId, trueAddress, withoutBasePath } from '@/lib/routing/routes';

// Next's own `useSearchParams` keeps a page out of the exported HTML, and `usePathname` does not
// know ids made at run time. The address bar knows both.

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announceAddress(): void {
  for (const listener of listeners) listener();
}

function settledPath(): string {
  const path = withoutBasePath(location.pathname);
  return trueAddress(path, location.hash) ? '' : path;
}

/** The path without the base path. Empty in the exported HTML and on the way through a placeholder. */
export function usePath(): string {
  return useSyncExternalStore(subscribe, settledPath, () => '');
}

/** The id in a run-time route's address. Undefined until the address bar has it. */
export function useRouteId(folder: string): string | undefined {
  return routeId(usePath(), folder);
}

export function useQueryParams(): URLSearchParams {
  return new URLSearchParams(
    useSyncExternalStore(
      subscribe,
      () => location.search,
      () => '',
    ),
  );
}

export function currentAddress(): string {
  return withoutBasePath(location.pathname) + location.search;
}

/** Changes the query without leaving the page. `push` makes a step that Back undoes. */
export function setQueryParams(params: Record<string, string>, mode: 'push' | 'replace'): void {
  const query = String(new URLSearchParams(params));
  const search = query && `?${query}`;
  if (search === location.search) return;
  history[mode === 'push' ? 'pushState' : 'replaceState'](null, '', location.pathname + search);
  announceAddress();
}
