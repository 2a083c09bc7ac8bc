import type { ReactNode } from 'react';
import { Note } from '../content/text';
import { Link } from '../navigation/link';
import styles from './stat-card.module.css';

interface StatCardProps {
  label: string;
  /** Where the figure comes from; the whole card leads there. */
  href?: string;
  note?: string;
  children: string;
}

export function StatCard({ label, href, note, children }: StatCardProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.card}>
      <Note>{href ? <Link href={href}>{label}</Link> : label}</Note>
      <p className={styles.figure}>{children}</p>
      {note && <Note>{note}</Note>}
    </div>
  );
}

export function StatCards({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.cards}>{children}</div>;
}
