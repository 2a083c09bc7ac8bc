import { usePathname, useSearchParams } from 'next/navigation';
import { useLayoutEffect } from 'react';
import { announceAddress } from '@/stores/shell/address-bar';
import { dropFirstPageOnceLeft } from '@/stores/shell/first-data';
import { hidePlaceholders } from './hide-placeholders';

// Once, and before the first navigation.
if (typeof window !== 'undefined') {
  hidePlaceholders();
  // Back from a link that the router left to the browser finds this page still waiting for it.
  addEventListener('pageshow', ({ persisted }) => persisted && announceAddress());
}

/** Tells the screens of each navigation. */
export function AddressWatcher(): null {
  const pathname = usePathname();
  const params = useSearchParams();
  useLayoutEffect(announceAddress, [pathname, params]);
  useLayoutEffect(dropFirstPageOnceLeft, [pathname, params]);
  return null;
}
