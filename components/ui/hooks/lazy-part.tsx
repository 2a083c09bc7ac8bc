import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code is fetched when it is first rendered. Unlike React's `lazy`, a failed
 * fetch takes nothing else down, and is tried again at the next use, or once the network is back.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  WhenMissing: ComponentType<Props> = () => null,
): ComponentType<Props> & { preload: () => void } {
  let fetched: { Part?: ComponentType<Props> } = {};

  async function fetchPart(): Promise<typeof fetched> {
    try {
      return (fetched = { Part: await load() });
    } catch {
      return { Part: WhenMissing };
    }
  }

  function LazyPart(props: Props): ReactNode {
    const [{ Part }, setFetched] = useState(fetched);
    useEffect(() => {
      if (Part && Part !== WhenMissing) return;
      const fetchNow = (): void => void fetchPart().then(setFetched);
      if (!Part) fetchNow();
      addEventListener('online', fetchNow);
      return () => removeEventListener('online', fetchNow);
    }, [Part]);
    return Part && <Part {...props} />;
  }

  return Object.assign(LazyPart, { preload: () => void fetchPart() });
}
