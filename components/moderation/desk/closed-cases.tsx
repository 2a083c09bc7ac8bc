import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SearchField } from '@/components/ui/forms/search-field';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import { adminTexts } from '@/lib/i18n/en/admin';
import { deskTexts } from '@/lib/i18n/en/desk';
import { useClosedCases } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { DecisionList } from '../case/decision-list';

interface ClosedCasesProps {
  searchQuery: string;
  page: number;
  setSearchQuery: (query: string) => void;
  setPage: (page: number) => void;
}

export function ClosedCases({
  searchQuery,
  page,
  setSearchQuery,
  setPage,
}: ClosedCasesProps): ReactNode {
  const t = useTexts(deskTexts);
  const { nothingHere } = useTexts(adminTexts);
  return (
    <>
      <SearchField label={t.searchClosed} value={searchQuery} onChange={setSearchQuery} />
      <Paged
        from={useClosedCases({ searchQuery, page })}
        onPageChange={setPage}
        whenEmpty={<EmptyState icon={SearchX} title={nothingHere} />}
      >
        {(decisions) => (
          <Panel>
            <DecisionList decisions={decisions} />
          </Panel>
        )}
      </Paged>
    </>
  );
}
