import { useCallback, useState, type RefCallback } from 'react';

/** Whether the element with the returned ref has had a size, which one hidden by a style has not. */
export function useHasBeenShown(): [hasBeenShown: boolean, ref: RefCallback<Element>] {
  const [hasBeenShown, setShown] = useState(false);
  const ref = useCallback((element: Element) => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setShown(true));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [hasBeenShown, ref];
}
