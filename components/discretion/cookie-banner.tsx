import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Stack } from '@/components/ui/layout/layout';
import { consentTo } from '@/lib/domain/discretion/consent';
import { cookieTexts } from '@/lib/i18n/en/cookies';
import { chooseCookies } from '@/stores/discretion/consent';
import { useTexts } from '@/stores/shell/language';
import styles from './cookie-banner.module.css';
import { CookieDialog } from './cookie-dialog';

/** Tells the styles how tall the banner is, so that nothing stays hidden behind it. */
function publishHeight(banner: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty('--banner-height', `${banner.offsetHeight}px`),
  );
  observer.observe(banner);
  return () => {
    observer.disconnect();
    style.removeProperty('--banner-height');
  };
}

/** Rejecting looks and costs the same as accepting. */
export function CookieBanner(): ReactNode {
  const t = useTexts(cookieTexts);
  const [isChoosing, setChoosing] = useState(false);
  return (
    <section ref={publishHeight} aria-label={t.title} className={styles.banner}>
      <Stack gap={1} className={styles.text}>
        <strong>{t.title}</strong>
        <Note>{t.lead}</Note>
      </Stack>
      <div className={styles.buttons}>
        <Button size="small" onClick={() => setChoosing(true)}>
          {t.customize}
        </Button>
        <Button
          size="small"
          variant="primary"
          onClick={() => chooseCookies(consentTo(() => false))}
        >
          {t.rejectAll}
        </Button>
        <Button size="small" variant="primary" onClick={() => chooseCookies(consentTo(() => true))}>
          {t.acceptAll}
        </Button>
      </div>
      {isChoosing && <CookieDialog onClose={() => setChoosing(false)} />}
    </section>
  );
}
