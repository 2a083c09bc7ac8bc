import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { IS_HOSTED } from '@/lib/build-settings';
import type { FirstData } from '@/lib/protocol/first-data';
import { useConsent } from '@/stores/discretion/consent';
import type { Live } from '@/stores/market/live-store';
import { sentWithPage } from '@/stores/shell/first-data';
import { useHydrated, useIsOnFirstPage } from '@/stores/shell/hydrated';
import { useSamples } from '@/stores/shell/language';
import styles from './prerendered.module.css';

/**
 * Only on the page that was loaded, since after a navigation it may be out of date. The exported
 * HTML was drawn without a server's, which therefore comes once that has been taken over.
 */
export function useFirstData(built: FirstData = {}): FirstData {
  const isHydrated = useHydrated();
  const isFirstPage = useIsOnFirstPage();
  const isPastGate = useConsent(({ ageVerified }) => isHydrated && ageVerified);
  if (!isFirstPage) return {};
  if (!IS_HOSTED || !isHydrated) return built;
  // Everyone's goods wait for the gate, which no crawler passes: not every seller wants to be found.
  const sent = sentWithPage();
  return isPastGate || sent.seller || sent.product ? sent : {};
}

/** A server's first data is drawn in slices. An answer meanwhile would have it drawn all at once. */
export function useMayAsk(): boolean {
  return useHydrated() || !IS_HOSTED;
}

/** Stands first data in for a query's first answer. */
export function useOrBuilt<Data>(
  live: Live<Data>,
  built: NoInfer<Data> | undefined,
): Live<Data> & { isBuilt: boolean } {
  const [wasAnswered, setAnswered] = useState(false);
  const hasAnswer = live.data !== undefined || live.failure !== undefined;
  if (built !== undefined && hasAnswer && !wasAnswered) setAnswered(true);
  const isBuilt = !wasAnswered && !hasAnswer && built !== undefined;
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
  // An exported skeleton does not know the query either.
  const isUnfiltered = (!useHydrated() || isBuilt) && dependsOnQuery;
  const marks = [isBuilt && styles.built, isUnfiltered && styles.unfiltered];
  return <div className={clsx(styles.content, marks)}>{children}</div>;
}
