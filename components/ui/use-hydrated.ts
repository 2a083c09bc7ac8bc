import { useSyncExternalStore } from 'react';

const never = (): (() => void) => () => undefined;

/** False in the exported HTML, true once React is running the page. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
