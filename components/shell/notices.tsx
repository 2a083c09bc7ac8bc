import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { VisuallyHidden } from '@/components/ui/content/text';
import { IconButton } from '@/components/ui/controls/button';
import { FailureAlert, FailureText } from '@/components/ui/feedback/alert';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { commonTexts } from '@/lib/i18n/en/common';
import { DURATIONS } from '@/lib/timing';
import { useStorageTrouble } from '@/stores/device/web-storage';
import { useIsAway } from '@/stores/market/reach';
import { useIsPageLate } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { dismissNotice, useNotices } from '@/stores/shell/notices';
import { useIsOffline } from '@/stores/shell/offline';
import styles from './notices.module.css';

export function Notices(): ReactNode {
  const t = useTexts(commonTexts);
  const { notice } = useNotices();
  const isOffline = useIsOffline();
  const isAway = useIsAway() || isOffline;
  const isPageLate = useIsPageLate();
  const [held, setHeld] = useState<typeof notice>(null);
  useTimeout(held !== notice && notice, DURATIONS.notice, dismissNotice);

  // The region stays in the page: screen readers miss one that arrives together with its text.
  return (
    <div aria-live="polite" className={styles.region}>
      {isPageLate && (
        <div className={styles.late}>
          <VisuallyHidden>{t.loading}</VisuallyHidden>
        </div>
      )}
      {isAway && !notice && (
        <div className={clsx(styles.notice, styles.lasting)}>
          <p>{t.away}</p>
        </div>
      )}
      {notice && (
        <div
          className={styles.notice}
          onPointerMove={() => setHeld(notice)}
          onPointerLeave={() => setHeld(null)}
        >
          {'text' in notice ? (
            <p>{notice.text}</p>
          ) : (
            <p role="alert">
              <FailureText failure={notice.failure} />
            </p>
          )}
          <IconButton label={t.close} className={styles.close} onClick={dismissNotice}>
            <X />
          </IconButton>
        </div>
      )}
    </div>
  );
}

export function StorageWarning(): ReactNode {
  return <FailureAlert failure={useStorageTrouble()} />;
}
