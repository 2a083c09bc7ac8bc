'use client';

import { Suspense, useDeferredValue, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { AgeGate, type GateTexts } from '@/components/discretion/age-gate';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { SteadyRouter } from '@/components/ui/navigation/router';
import { watchDatabase } from '@/stores/device/database-watch';
import { lockWhenLeftOrIdle } from '@/stores/discretion/auto-lock';
import { useConsent } from '@/stores/discretion/consent';
import { useLock, usePreferences } from '@/stores/discretion/preferences';
import { finishQuickExits } from '@/stores/discretion/quick-exit';
import { HydratedContext } from '@/stores/shell/hydrated';
import { TextsContext, useChosenTexts, useIsTranslating } from '@/stores/shell/language';
import { holdPagesWhileOffline } from '@/stores/shell/offline';
import { settleOverlayEntry } from '@/stores/shell/overlay-entry';
import { guardAgainstSecondTaps } from './guards/second-tap';
import { followTranslations } from './guards/translated-page';
import { Notices, StorageWarning } from './notices';
import { AddressWatcher } from './routing/address-watcher';
import styles from './site.module.css';

const CookieBanner = lazyPart(
  async () => (await import('@/components/discretion/cookie-banner')).CookieBanner,
);
const PrivacyScreen = lazyPart(
  async () => (await import('@/components/discretion/privacy-screen')).PrivacyScreen,
);

if (typeof window !== 'undefined') {
  followTranslations();
  holdPagesWhileOffline();
}

interface SiteProps {
  swedishGate: GateTexts;
  children: ReactNode;
}

/** What surrounds every page. The gate and the page are both exported; the styles show one. */
export function Site({ swedishGate, children }: SiteProps): ReactNode {
  const { ageVerified, cookies } = useConsent();
  const preferences = usePreferences();
  const isLocked = useLock();
  const mayLock = preferences.pinHash !== '' && !isLocked;
  const isTranslating = useIsTranslating();
  // Deferred, so that enabling every control is not part of the task that hydrates the page.
  const isHydrated = useDeferredValue(true, false);

  useEffect(() => watchDatabase(), []);
  useEffect(() => finishQuickExits(), []);
  useEffect(() => guardAgainstSecondTaps(), []);
  useEffect(() => {
    if (!mayLock) return;
    PrivacyScreen.preload();
    return lockWhenLeftOrIdle();
  }, [mayLock]);
  // So that it comes with the page that the gate opens, and pushes nothing aside afterwards.
  useEffect(() => void (isHydrated && !cookies && CookieBanner.preload()), [isHydrated, cookies]);
  // Not sooner, as the head script takes a step back before then for a lost one.
  useEffect(() => void (isHydrated && settleOverlayEntry()), [isHydrated]);
  useLayoutEffect(() => {
    const detail = { ...preferences, ageVerified, cookies, isLocked, isTranslating };
    if (isHydrated) dispatchEvent(new CustomEvent('dress', { detail }));
  }, [isHydrated, preferences, ageVerified, cookies, isLocked, isTranslating]);

  return (
    <TextsContext value={useChosenTexts()}>
      <HydratedContext value={isHydrated}>
        <SteadyRouter>
          <Suspense>
            <AddressWatcher />
          </Suspense>
          {!ageVerified && <AgeGate swedish={swedishGate} />}
          {isHydrated && isLocked && <PrivacyScreen />}
          <div data-running={isHydrated || undefined} className={styles.site}>
            {ageVerified && !cookies && <CookieBanner />}
            <StorageWarning />
            {children}
            <Notices />
          </div>
        </SteadyRouter>
      </HydratedContext>
    </TextsContext>
  );
}
