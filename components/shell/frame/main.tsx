import type { ReactNode } from 'react';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/shell/language';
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

/**
 * When the focused control goes away, as with a removed row, the keyboard goes on from the nearest
 * thing around it that is still there.
 */
function catchLostFocus(main: HTMLElement): () => void {
  let trail: EventTarget[] = [];
  main.addEventListener('focusin', (event) => (trail = event.composedPath()));
  const observer = new MutationObserver(() => {
    const nearest = trail.find((node) => node instanceof HTMLElement && node.isConnected);
    if (!(nearest instanceof HTMLElement) || nearest === trail[0]) return;
    trail = [];
    if (document.activeElement !== document.body) return;
    nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  });
  observer.observe(main, { childList: true, subtree: true });
  return () => observer.disconnect();
}

export function Main({ children }: { children: ReactNode }): ReactNode {
  return (
    <main ref={catchLostFocus} id="main" tabIndex={-1} className={styles.main}>
      {/* React puts this in the head. Half a header would otherwise be painted, and then move. */}
      <link rel="expect" href="#main" blocking="render" />
      {children}
    </main>
  );
}
