import { usePathname, useSearchParams } from 'next/navigation';
import { useLayoutEffect } from 'react';
import { announceAddress, endTransit, followHistoryStep } from '@/stores/shell/address-bar';
import { dropFirstPageOnceLeft } from '@/stores/shell/first-data';
import { hidePlaceholders } from './hide-placeholders';

// Once, and before the first navigation.
if (typeof window !== 'undefined') {
  hidePlaceholders();
  addEventListener('popstate', followHistoryStep);
  // Back may return to a page that left a link to the browser.
  addEventListener('pageshow', ({ persisted }) => persisted && endTransit());
}

/** Tells the screens of each navigation. */
export function AddressWatcher(): null {
  const pathname = usePathname();
  const params = useSearchParams();
  useLayoutEffect(announceAddress, [pathname, params]);
  useLayoutEffect(dropFirstPageOnceLeft, [pathname, params]);
  return null;
}
