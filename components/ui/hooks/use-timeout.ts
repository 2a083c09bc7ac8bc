import { useEffect, useEffectEvent } from 'react';

/** Calls back once `trigger` has been truthy, and the same, for the given time. */
export function useTimeout(trigger: unknown, milliseconds: number, callback: () => void): void {
  const onTimeout = useEffectEvent(callback);
  useEffect(() => {
    if (!trigger) return;
    const timer = setTimeout(onTimeout, milliseconds);
    return () => clearTimeout(timer);
  }, [trigger, milliseconds]);
}
