import type { ReactNode } from 'react';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/language';
import styles from './main.module.css';

export function SkipLink(): ReactNode {
  return (
    <a
      href="#main"
      className={styles.skip}
      onClick={(event) => {
        // Following the link would add a history entry that the router knows nothing of.
        event.preventDefault();
        document.querySelector('main')?.focus();
      }}
    >
      {useTexts(shellTexts).skipToContent}
    </a>
  );
}

export function Main({ children }: { children: ReactNode }): ReactNode {
  return (
    <main id="main" tabIndex={-1} className={styles.main}>
      {children}
    </main>
  );
}
