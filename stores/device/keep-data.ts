import { useEffect, useState } from 'react';
import { IS_HOSTED } from '@/lib/build-settings';

/**
 * Wraps a command after which the user has something to lose, and then asks the browser not to
 * clear the site's data when space runs low. Not sooner, since Firefox puts the question to them.
 */
export function worthKeeping<Args extends unknown[], Result>(
  command: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    const result = await command(...args);
    // Hosted, what there is to lose is on the server.
    if (!IS_HOSTED) navigator.storage?.persist?.().catch(() => undefined);
    return result;
  };
}

/** Whether the marketplace lies in this browser, which has not agreed to keep it. */
export function useMayBeCleared(): boolean {
  const [mayBeCleared, setMayBeCleared] = useState(false);
  useEffect(() => {
    if (!IS_HOSTED)
      void navigator.storage?.persisted?.().then((isKept) => setMayBeCleared(!isKept));
  }, []);
  return mayBeCleared;
}
