import { usePathname, useSearchParams } from 'next/navigation';
import { useLayoutEffect } from 'react';
import { trueAddress, withoutBasePath } from '@/lib/routing/routes';
import { BASE_PATH } from '@/lib/settings';
import { announceAddress } from '@/stores/address-bar';

/** After each navigation, turns a placeholder's address into the true one and tells the screens. */
export function AddressWatcher(): null {
  const pathname = usePathname();
  const params = useSearchParams();

  useLayoutEffect(() => {
    const address = trueAddress(withoutBasePath(location.pathname), location.hash);
    if (address) {
      history.replaceState(null, '', BASE_PATH + address);
      scrollTo(0, 0);
      document.querySelector('main')?.focus({ preventScroll: true });
    }
    announceAddress();
  }, [pathname, params]);

  return null;
}
