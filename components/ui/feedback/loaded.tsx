import { useLayoutEffect, type ReactNode } from 'react';
import { commonTexts } from '@/lib/i18n/en/common';
import type { Live } from '@/stores/market/live-store';
import { useTexts } from '@/stores/shell/language';
import { Button } from '../controls/button';
import { DocumentTitle, Page } from '../layout/page';
import { restoreScroll } from '../navigation/scroll-memory';
import { FailureAlert } from './alert';
import styles from './loaded.module.css';

export function Spinner(): ReactNode {
  return (
    <p role="status" className={styles.spinner}>
      {useTexts(commonTexts).loading}
    </p>
  );
}

/** A skeleton's lines. They stand still, since every frame takes time from the scripts that they wait for. */
export function AwaitedText(): ReactNode {
  return <div className={styles.lines} />;
}

export function LoadingPage(): ReactNode {
  return (
    <>
      <DocumentTitle>{useTexts(commonTexts).loading}</DocumentTitle>
      <Spinner />
    </>
  );
}

export function LoadFailure({ from: { failure, retry } }: { from: Live<unknown> }): ReactNode {
  const t = useTexts(commonTexts);
  const wayOut =
    failure?.code === 'outdated-tab' ? (
      <Button size="small" onClick={() => location.reload()}>
        {t.reload}
      </Button>
    ) : (
      <Button size="small" onClick={retry}>
        {t.tryAgain}
      </Button>
    );
  return <FailureAlert failure={failure} action={wayOut} />;
}

interface LoadedProps<Data> {
  /** `isBuilt` marks the exported HTML's content, which may be shorter than the answer. */
  from: Live<Data> & { isBuilt?: boolean };
  whileLoading?: ReactNode;
  /** Set when the children bring the page's heading, so that the other states have one too. */
  pageTitle?: string;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a query, and its content once there is any. */
export function Loaded<Data>({
  from,
  whileLoading,
  pageTitle,
  children,
}: LoadedProps<Data>): ReactNode {
  const { data, failure } = from;
  const hasData = data !== undefined;
  const hasAnswer = hasData && !from.isBuilt;
  useLayoutEffect(() => {
    if (hasAnswer) restoreScroll();
  }, [hasAnswer]);

  if (!hasData && !failure) return whileLoading ?? (pageTitle ? <LoadingPage /> : <Spinner />);

  const alert = <LoadFailure from={from} />;
  if (!hasData) return pageTitle ? <Page title={pageTitle}>{alert}</Page> : alert;
  return (
    <>
      {alert}
      {children(data)}
    </>
  );
}
