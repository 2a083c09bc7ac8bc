'use client';

import type { ReactNode } from 'react';
import { useMember } from '@/components/shell/member-guard';
import { ButtonLink } from '@/components/ui/button';
import { Row } from '@/components/ui/layout';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { dashboardTexts } from '@/lib/i18n/en/dashboard';
import { useTexts } from '@/stores/language';

export function DashboardScreen(): ReactNode {
  const t = useTexts(dashboardTexts);
  return (
    <Page title={t.greeting(useMember().username)} documentTitle={t.title}>
      <Panel title={t.quickActions}>
        <Row>
          <ButtonLink href="/products" variant="primary">
            {t.browse}
          </ButtonLink>
          <ButtonLink href="/orders">{t.orders}</ButtonLink>
        </Row>
      </Panel>
    </Page>
  );
}
