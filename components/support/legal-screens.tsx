'use client';

import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Divider } from '@/components/ui/layout/panel';
import { IS_HOSTED } from '@/lib/build-settings';
import { legalTexts } from '@/lib/i18n/en/legal';
import type { Condition, LegalText } from '@/lib/legal/legal-text';
import { ARE_LEGAL_TEXTS_REVIEWED, OPERATOR, TERMS_VERSION } from '@/lib/settings';
import { useCapabilities } from '@/stores/market/capabilities';
import { useLanguage, useTexts } from '@/stores/shell/language';
import { usePrivacyLaws } from '@/stores/support/support';
import { AboutThisShop } from './about-this-shop';
import styles from './legal-screens.module.css';

/** The parts of the operator's text that hold for this shop. */
function Parts({ text }: { text: LegalText }): ReactNode {
  const { provider = 'test-cards', sendsMail } = useCapabilities();
  const laws = usePrivacyLaws();
  const holds: Partial<Record<Condition, boolean>> = {
    operator: OPERATOR.name !== '',
    hosted: IS_HOSTED,
    browser: !IS_HOSTED,
    stripe: provider !== 'test-cards',
    mail: sendsMail,
    ...Object.fromEntries((laws.data ?? []).map((law) => [law, true])),
  };
  const shown = text[useLanguage()].filter(({ when }) => when === null || holds[when]);
  return (
    <>
      <div
        className={styles.text}
        dangerouslySetInnerHTML={{ __html: shown.map(({ html }) => html).join('') }}
      />
      <Loaded from={laws}>{() => null}</Loaded>
    </>
  );
}

function LegalPage({
  path,
  children,
}: {
  path: '/terms' | '/privacy';
  children: ReactNode;
}): ReactNode {
  const t = useTexts(legalTexts);
  const others = Object.entries(t.links).filter(([href]) => href !== path);
  return (
    <Page title={t.links[path]} width="medium">
      {!ARE_LEGAL_TEXTS_REVIEWED && <Alert tone="yellow">{t.template}</Alert>}
      {children}
      <Divider />
      <Row role="navigation" aria-label={t.seeAlso}>
        {others.map(([href, label]) => (
          <ButtonLink key={href} href={href}>
            {label}
          </ButtonLink>
        ))}
      </Row>
    </Page>
  );
}

export function TermsScreen({ text }: { text: LegalText }): ReactNode {
  const t = useTexts(legalTexts);
  return (
    <LegalPage path="/terms">
      <AboutThisShop />
      <Note>{t.version(TERMS_VERSION)}</Note>
      <Parts text={text} />
    </LegalPage>
  );
}

export function PrivacyPolicyScreen({ text }: { text: LegalText }): ReactNode {
  return (
    <LegalPage path="/privacy">
      <Parts text={text} />
    </LegalPage>
  );
}
