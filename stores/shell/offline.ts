import { create } from 'zustand';
import { wait } from '@/lib/timing';

const RETRY_EVERY = 1000;

/** Whether a page is waiting for the network, or for the site's host. */
export const useIsOffline = create(() => false);

/**
 * When the router cannot fetch a page, it hands the address to the browser, which then shows its own
 * error. So that fetch is tried until it succeeds. Next's `useOffline` would do the same, but in an
 * export it retries the wrong address.
 */
export function holdPagesWhileOffline(): void {
  const { fetch } = window;
  window.fetch = async (resource, options) => {
    // A prefetch asks for one of the page's `__next.` parts, and may fail.
    const isNavigation = /_rsc=/.test(String(resource)) && !/\/__next\./.test(String(resource));
    if (!isNavigation) return fetch(resource, options);
    for (;;) {
      const response = await fetch(resource, options).catch(() =>
        options?.signal?.throwIfAborted(),
      );
      const isAnswered = response !== undefined && response.status < 502;
      useIsOffline.setState(!isAnswered);
      if (isAnswered) return response;
      await wait(RETRY_EVERY);
    }
  };
}
