'use client';

import type { ReactNode } from 'react';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { CASE_KINDS, QUEUE_STEP, sumCases } from '@/lib/domain/moderation/desk';
import { oneOf } from '@/lib/domain/one-of';
import { adminTexts } from '@/lib/i18n/en/admin';
import { deskTexts } from '@/lib/i18n/en/desk';
import { useQueue } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { ClosedCases } from './closed-cases';
import { Queue } from './queue';

export function DeskScreen(): ReactNode {
  const t = useTexts(deskTexts);
  const { sections } = useTexts(adminTexts);
  const { tab, setTab, ...list } = useTabbedList(t.tabs, 'all');
  const kind = oneOf(CASE_KINDS, tab) ?? undefined;
  // The same question as the queue's own, so that it is asked once.
  const counts = useQueue({ kind, limit: QUEUE_STEP }).data?.counts;
  return (
    <Tabs
      label={sections.desk}
      tabs={t.tabs}
      counts={counts && { ...counts, all: sumCases(counts) }}
      current={tab}
      onChange={setTab}
    >
      {tab === 'closed' ? <ClosedCases {...list} /> : <Queue key={tab} kind={kind} />}
    </Tabs>
  );
}
