'use client';

import { Suspense, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useConsent } from '@/stores/consent';
import { watchForDamage, watchForOutdatedPages } from '@/stores/database-watch';
import { AddressWatcher } from './address-watcher';
import { AgeGate } from './age-gate';
import { Notices, StorageWarning } from './notices';
import styles from './site.module.css';

const CookieBanner = lazyPart(async () => (await import('./cookie-banner')).CookieBanner);

/** What surrounds every page. The gate and the page are both exported; the styles show one. */
export function Site({ children }: { children: ReactNode }): ReactNode {
  const { ageVerified, cookies } = useConsent();
  const isHydrated = useHydrated();

  useEffect(() => watchForOutdatedPages(), []);
  useEffect(() => watchForDamage(), []);
  useLayoutEffect(() => {
    if (isHydrated) document.documentElement.toggleAttribute('data-age-verified', ageVerified);
  }, [isHydrated, ageVerified]);

  return (
    <>
      <Suspense>
        <AddressWatcher />
      </Suspense>
      {!ageVerified && <AgeGate />}
      <div data-running={isHydrated || undefined} className={styles.site}>
        {ageVerified && !cookies && <CookieBanner />}
        <StorageWarning />
        {children}
        <Notices />
      </div>
    </>
  );
}
