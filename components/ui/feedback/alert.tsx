import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Failure } from '@/lib/domain/failure';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { toneClass, type Tone } from '../content/badge';
import { lazyPart } from '../hooks/lazy-part';
import styles from './alert.module.css';

interface AlertProps {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}

/** A message in a coloured box. Red interrupts a screen reader; the others wait their turn. */
export function Alert({ tone = 'grey', action, children }: AlertProps): ReactNode {
  return (
    <div role={tone === 'red' ? 'alert' : 'status'} className={clsx(styles.alert, toneClass(tone))}>
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}

function Offline(): ReactNode {
  return useTexts(commonTexts).offline;
}

/** Most visits meet no failure, so the sentences are fetched at the first. */
export const FailureText = lazyPart(
  async () => (await import('./failure-text')).FailureSentence,
  Offline,
);

interface FailureAlertProps {
  failure?: Failure | null;
  /** Said instead of the general words when the cause is unknown. */
  fallback?: string;
  /** What was typed in the field that the failure names. */
  typed?: string;
  action?: ReactNode;
}

export function FailureAlert({ failure, fallback, typed, action }: FailureAlertProps): ReactNode {
  return (
    failure && (
      <Alert tone="red" action={action}>
        {failure.code === 'unexpected' && fallback ? (
          fallback
        ) : (
          <FailureText failure={failure} typed={typed} />
        )}
      </Alert>
    )
  );
}
