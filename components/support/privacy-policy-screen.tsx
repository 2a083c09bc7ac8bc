'use client';

import type { ReactNode } from 'react';
import { Loaded } from '@/components/ui/feedback/loaded';
import { privacyTexts } from '@/lib/i18n/en/privacy';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import { usePrivacyLaws } from '@/stores/support/support';
import { LegalPage, Sections } from './article';

export function PrivacyPolicyScreen(): ReactNode {
  const t = useTexts(privacyTexts);
  const { provider = 'test-cards', sendsMail } = useCapabilities();
  const sections = [
    ...t.sections,
    ...(provider === 'test-cards' ? [] : [t.payments]),
    ...(sendsMail ? [t.mail] : []),
  ];
  return (
    <LegalPage title={t.title} updated={t.updated}>
      <Sections sections={sections} />
      <Loaded from={usePrivacyLaws()}>
        {(laws) => <Sections sections={laws.map((law) => t.rights[law])} />}
      </Loaded>
    </LegalPage>
  );
}
