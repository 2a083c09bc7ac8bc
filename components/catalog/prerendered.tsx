import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { useHydrated } from '@/components/ui/hooks/use-hydrated';
import type { Live } from '@/stores/market/live-store';
import { useSamples } from '@/stores/shell/language';
import styles from './prerendered.module.css';

/**
 * Stands the answer that came with the HTML, the build's or a server's, in for a query's first one.
 * Only on the page that was loaded: after a navigation it may be out of date.
 */
export function useOrBuilt<Data>(
  live: Live<Data>,
  built: NoInfer<Data> | undefined,
): Live<Data> & { isBuilt: boolean } {
  const [isFirstLoad, setFirstLoad] = useState(!useHydrated());
  const hasAnswer = live.data !== undefined || live.failure !== undefined;
  if (isFirstLoad && hasAnswer) setFirstLoad(false);
  const isBuilt = isFirstLoad && !hasAnswer && built !== undefined;
  const { inAnswer } = useSamples();
  return { ...live, data: isBuilt ? inAnswer(built) : live.data, isBuilt };
}

interface PrerenderedProps {
  isBuilt: boolean;
  /** Set when a query in the address changes what should be shown. */
  dependsOnQuery?: boolean;
  children: ReactNode;
}

/** Keeps the build's content invisible wherever it may be out of date. */
export function Prerendered({ isBuilt, dependsOnQuery, children }: PrerenderedProps): ReactNode {
  const whileBuilt = [styles.built, dependsOnQuery && styles.unfiltered];
  return <div className={clsx(styles.content, isBuilt && whileBuilt)}>{children}</div>;
}
