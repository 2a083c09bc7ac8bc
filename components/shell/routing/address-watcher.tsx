import { usePathname, useSearchParams } from 'next/navigation';
import { useLayoutEffect } from 'react';
import { announceAddress, endTransit } from '@/stores/shell/address-bar';
import { dropFirstPageOnceLeft } from '@/stores/shell/first-data';
import { hidePlaceholders } from './hide-placeholders';

// Once, and before the first navigation.
if (typeof window !== 'undefined') {
  hidePlaceholders();
  // Back calls a link off, and may return to a page that left one to the browser.
  addEventListener('popstate', endTransit);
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
