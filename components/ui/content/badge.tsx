import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './badge.module.css';

export type Tone = 'yellow' | 'blue' | 'green' | 'purple' | 'grey' | 'red';

export function toneClass(tone: Tone): string {
  return styles[tone];
}

interface BadgeProps {
  tone?: Tone;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'grey', className, children }: BadgeProps): ReactNode {
  return <span className={clsx(styles.badge, styles[tone], className)}>{children}</span>;
}

/** A number in a dot, or nothing at 0. */
export function CountBadge({ count, className }: { count: number; className?: string }): ReactNode {
  return (
    count > 0 && <span className={clsx(styles.count, className)}>{count > 99 ? '99+' : count}</span>
  );
}
