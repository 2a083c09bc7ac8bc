import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './facts.module.css';

/** Labels with their values, one pair to a line. Sentences stand under their labels. */
export function Facts({
  areSentences,
  children,
}: {
  areSentences?: boolean;
  children: ReactNode;
}): ReactNode {
  return <dl className={clsx(styles.facts, areSentences && styles.sentences)}>{children}</dl>;
}

interface FactProps {
  label: string;
  isTotal?: boolean;
  children: ReactNode;
}

/** Left out when it has no value. */
export function Fact({ label, isTotal, children }: FactProps): ReactNode {
  if (children === '' || children === null) return null;
  return (
    <div className={clsx(styles.fact, isTotal && styles.total)}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
