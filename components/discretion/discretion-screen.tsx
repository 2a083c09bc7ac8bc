'use client';

import type { ReactNode } from 'react';
import { Page } from '@/components/ui/layout/page';
import { discretionTexts } from '@/lib/i18n/en/discretion';
import { useTexts } from '@/stores/shell/language';
import { AppearancePanel, BrowserPanel, DiscretionPanel } from './discretion-panels';

/** The settings that need no account. */
export function DiscretionScreen(): ReactNode {
  const t = useTexts(discretionTexts);
  return (
    <Page title={t.title} lead={t.lead} width="medium">
      <DiscretionPanel />
      <AppearancePanel />
      <BrowserPanel />
    </Page>
  );
}
