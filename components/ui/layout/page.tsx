import { clsx } from 'clsx';
import { useEffect, type ReactNode } from 'react';
import { commonTexts } from '@/lib/i18n/en/common';
import { BRAND, NEUTRAL_TITLE } from '@/lib/settings';
import { useLock, usePreferences } from '@/stores/discretion/preferences';
import { isTranslating, useTexts } from '@/stores/shell/language';
import { announceTitle } from './announce-title';
import { Row, Stack } from './layout';
import styles from './page.module.css';

/** The tab's title. React moves it into the head. */
export function DocumentTitle({ children }: { children: string }): ReactNode {
  const { documentTitle, loading } = useTexts(commonTexts);
  usePreferences();
  useLock();
  // Read past the hooks, which give the build's values for one render: enough to reach the history.
  const isNeutral = usePreferences.getState().isDiscreet || useLock.getState();
  const ownTitle = isTranslating() ? BRAND : documentTitle(children);
  const title = isNeutral ? NEUTRAL_TITLE : ownTitle;
  const isLoading = children === loading;
  useEffect(() => announceTitle(title, isLoading), [title, isLoading]);
  return <title>{title}</title>;
}

interface PageProps {
  title: string;
  /** For the tab, when the heading says more than browser history should. */
  documentTitle?: string;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: 'narrow' | 'medium';
  children?: ReactNode;
}

/** A screen with its one heading. */
export function Page({
  title,
  documentTitle,
  lead,
  actions,
  width,
  children,
}: PageProps): ReactNode {
  return (
    <Stack gap={5} className={clsx(styles.page, width && styles[width])}>
      <DocumentTitle>{documentTitle ?? title}</DocumentTitle>
      <Row gap={4} spread>
        <Stack gap={2}>
          <h1>{title}</h1>
          {lead && <p className={styles.lead}>{lead}</p>}
        </Stack>
        {actions && <Row>{actions}</Row>}
      </Row>
      {children}
    </Stack>
  );
}
