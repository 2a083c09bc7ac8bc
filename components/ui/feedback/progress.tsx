import type { ReactNode } from 'react';
import styles from './progress.module.css';

/** `share` runs from 0 to 1. Without it, the bar only shows that work is under way. */
export function Progress({ label, share }: { label: string; share?: number }): ReactNode {
  return <progress aria-label={label} value={share} className={styles.progress} />;
}
