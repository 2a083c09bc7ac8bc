import { useEffect, useRef } from 'react';

/** For the end of slow work: is the screen that started it still the one on show? */
export function useIsMounted(): () => boolean {
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  return () => isMounted.current;
}
