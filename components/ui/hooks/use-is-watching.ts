import { useSyncExternalStore } from 'react';
import { useConsent } from '@/stores/discretion/consent';
import { useLock } from '@/stores/discretion/preferences';

function subscribe(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Whether someone can see the page right now: the tab is in front and nothing covers it. */
export function useIsWatching(): boolean {
  const isInFront = useSyncExternalStore(
    subscribe,
    () => document.visibilityState === 'visible',
    () => false,
  );
  const isPastGate = useConsent((consent) => consent.ageVerified);
  const isLocked = useLock();
  return isInFront && isPastGate && !isLocked;
}
