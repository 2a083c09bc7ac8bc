import { useCallback } from 'react';
import { BASE_PATH } from '@/lib/build-settings';
import { routerTarget } from '@/lib/routing/routes';
import {
  currentAddress,
  currentHiddenSearch,
  setOffFor,
  setQueryParams,
  splitOffSearch,
} from '@/stores/shell/address-bar';
import { afterOverlays } from '@/stores/shell/overlay-entry';
import { useSteadyRouter, type Router } from './router';
import { rememberScroll } from './scroll-memory';

export type Navigate = (href: string, mode?: 'push' | 'replace') => void;

/** Under a base path, Next looks outside it for the front page unless given the slash in full. */
function forRouter(target: string): string {
  return BASE_PATH && target === '/' ? `${location.origin}${BASE_PATH}/` : target;
}

function go(router: Router, wanted: string, mode: 'push' | 'replace'): void {
  const [href, hiddenSearch] = splitOffSearch(wanted);
  const isHere = href === currentAddress();
  // The router would see no difference between the two addresses.
  if (isHere && hiddenSearch !== currentHiddenSearch()) {
    const { searchParams } = new URL(wanted, location.href);
    return setQueryParams(searchParams, mode);
  }
  setOffFor(href, hiddenSearch);
  const target = routerTarget(href);
  if (mode === 'push' && !isHere) rememberScroll(href);
  // A placeholder's hash is no anchor; the address watcher scrolls for it.
  router[mode](forRouter(target), { scroll: target === href });
}

/** Like the router, but it can also reach pages whose id was made at run time. */
export function useNavigate(): Navigate {
  const router = useSteadyRouter();
  return useCallback(
    (wanted, mode = 'push') => afterOverlays(() => go(router, wanted, mode)),
    [router],
  );
}

export function usePrefetch(): (page: string) => void {
  const router = useSteadyRouter();
  return useCallback((page) => router.prefetch(forRouter(page)), [router]);
}
