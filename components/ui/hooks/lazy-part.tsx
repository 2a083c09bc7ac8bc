import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code is fetched when it is first rendered. Unlike React's `lazy`, a failed
 * fetch takes nothing else down, and is tried again at the next use.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  WhenMissing: ComponentType<Props> = () => null,
): ComponentType<Props> {
  let fetched: { Part?: ComponentType<Props> } = {};

  return function LazyPart(props: Props): ReactNode {
    const [{ Part }, setFetched] = useState(fetched);
    useEffect(() => {
      if (Part) return;
      load().then(
        (loaded) => setFetched((fetched = { Part: loaded })),
        () => setFetched({ Part: WhenMissing }),
      );
    }, [Part]);
    return Part && <Part {...props} />;
  };
}
