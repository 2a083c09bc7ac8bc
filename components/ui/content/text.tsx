import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { formatMoney, type Ore } from '@/lib/domain/money';
import styles from './text.module.css';

/** Small print. */
export function Note({ className, ...props }: ComponentProps<'p'>): ReactNode {
  return <p {...props} className={clsx(styles.note, className)} />;
}

/** What a user wrote, with its line breaks and its own direction. */
export function UserText({ children }: { children: string }): ReactNode {
  return (
    <p dir="auto" className={styles.userText}>
      {children}
    </p>
  );
}

export function SectionHeading(props: ComponentProps<'h2'>): ReactNode {
  return <h2 {...props} className={styles.sectionHeading} />;
}

export function Price({ amount, className }: { amount: Ore; className?: string }): ReactNode {
  return <span className={clsx(styles.price, className)}>{formatMoney(amount)}</span>;
}

/** For screen readers only. */
export function VisuallyHidden(props: ComponentProps<'span'>): ReactNode {
  return <span {...props} className={styles.visuallyHidden} />;
}
