import { BASE_PATH } from '@/lib/build-settings';
import { trueAddress, withoutBasePath } from '@/lib/routing/routes';
import { announceAddress, currentAddress } from '@/stores/shell/address-bar';

/** What the router does for ordinary pages, and leaves undone for an address with a hash. */
function arrive(): void {
  scrollTo(0, 0);
  document.querySelector('main')?.focus({ preventScroll: true });
  announceAddress();
}

/**
 * Has the router write a placeholder's true address into the history. Correcting it afterwards
 * would take two more writes and another render, about a fifth of a click's time.
 */
export function hidePlaceholders(): void {
  const replaceState = history.replaceState.bind(history);
  for (const method of ['pushState', 'replaceState'] as const) {
    const write = history[method].bind(history);
    history[method] = (state: unknown, title, url) => {
      const { pathname, hash } = new URL(url ?? '', location.href);
      const address = trueAddress(withoutBasePath(pathname), hash);
      if (!address) return write(state, title, url);
      if (address === currentAddress()) return replaceState(state, title);
      write(state, title, BASE_PATH + address);
      // The router writes in the middle of React's commit.
      queueMicrotask(arrive);
    };
  }
}
