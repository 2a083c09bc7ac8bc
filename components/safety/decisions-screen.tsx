'use client';

import type { ReactNode } from 'react';
import { Page } from '@/components/ui/layout/page';
import { usePage } from '@/components/ui/navigation/use-list';
import { decisionTexts } from '@/lib/i18n/en/decisions';
import { useStatements, appeal } from '@/stores/safety/statements';
import { useTexts } from '@/stores/shell/language';
import { StatementList } from './statement-list';

export function DecisionsScreen(): ReactNode {
  const t = useTexts(decisionTexts);
  const [page, setPage] = usePage();
  return (
    <Page title={t.title} lead={t.lead} width="medium">
      <StatementList from={useStatements({ page })} onPageChange={setPage} onAppeal={appeal} />
    </Page>
  );
}
