import type { ReactNode } from 'react';
import { CookieSettingsButton } from '@/components/discretion/cookie-settings-button';
import { Note } from '@/components/ui/content/text';
import { Wordmark } from '@/components/ui/content/wordmark';
import { Row, Stack } from '@/components/ui/layout/layout';
import { shellTexts } from '@/lib/i18n/en/shell';
import { CONTACT_EMAIL, CONTACT_PHONE, OPERATOR } from '@/lib/settings';
import { useTexts } from '@/stores/shell/language';
import styles from './footer.module.css';
import { LanguageSwitch } from './language-switch';
import { NavLinks, PATHS } from './nav-links';

export function Footer(): ReactNode {
  const { description, footer: t } = useTexts(shellTexts);
  return (
    <footer className={styles.footer}>
      <Stack gap={3} className={styles.about}>
        <p className={styles.brand}>
          <Wordmark />
        </p>
        <Note>{description}</Note>
      </Stack>
      <nav aria-label={t.quickLinks}>
        <h2>{t.quickLinks}</h2>
        <NavLinks
          links={['marketplace', 'sell', 'about', 'discretion', 'admin']}
          paths={{ ...PATHS, marketplace: '/marketplace' }}
        />
      </nav>
      <nav aria-label={t.support}>
        <h2>{t.support}</h2>
        <NavLinks links={['help', 'contact', 'privacy', 'terms', 'accessibility']} />
      </nav>
      <address>
        <strong>{t.contact}</strong>
        {OPERATOR.name && (
          <Note>{`${OPERATOR.name} (${OPERATOR.organisationNumber}), ${OPERATOR.address}`}</Note>
        )}
        <a href={`mailto:${CONTACT_EMAIL}`}>{CONTACT_EMAIL}</a>
        <a href={`tel:${CONTACT_PHONE.replaceAll(' ', '')}`}>{CONTACT_PHONE}</a>
      </address>
      <div className={styles.bottom}>
        <Note>{t.copyright}</Note>
        <Row className={styles.choices}>
          <CookieSettingsButton variant="quiet" />
          <LanguageSwitch />
        </Row>
      </div>
    </footer>
  );
}
