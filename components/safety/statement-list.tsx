import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { TextArea } from '@/components/ui/forms/field';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import type { StatementOfReasons } from '@/lib/domain/moderation/statement';
import type { Page } from '@/lib/domain/paging';
import { referenceOf } from '@/lib/domain/reference';
import { decisionTexts } from '@/lib/i18n/en/decisions';
import { formatDate, formatDateTime } from '@/lib/i18n/format';
import { editListingPath } from '@/lib/routing/routes';
import type { Live } from '@/stores/market/live-store';
import { useToken } from '@/stores/session/tokens';
import { useTexts } from '@/stores/shell/language';
import { DecisionBadge, DecisionFacts, useDecisionWords } from './decision-parts';

type Appeal = (appeal: { decisionId: string; reason: string }) => Promise<unknown>;

function StatementCard({
  statement,
  onAppeal,
}: {
  statement: StatementOfReasons;
  onAppeal: Appeal;
}): ReactNode {
  const t = useTexts(decisionTexts);
  const { measure } = useDecisionWords(statement);
  const isSignedIn = useToken() !== null;
  const { id: decisionId, createdAt, appealBy, targetKind, targetIds, status } = statement;
  const [listingId] =
    isSignedIn && targetKind === 'listing' && targetIds.length === 1 ? targetIds : [];
  return (
    <Panel
      title={measure}
      subtitle={`#${referenceOf(decisionId)} · ${formatDateTime(createdAt)}`}
      aside={<DecisionBadge {...statement} />}
    >
      <DecisionFacts decision={statement} />
      {status === 'standing' && (
        <Note>
          {appealBy && t.appealBy(formatDate(appealBy))} {t.redress}
        </Note>
      )}
      <Row>
        {appealBy && (
          <ActionButton
            label={t.appeal}
            initial={{ reason: '' }}
            onConfirm={(form) => onAppeal({ decisionId, ...form })}
          >
            <TextArea name="reason" label={t.whyWrong} rows={4} required />
          </ActionButton>
        )}
        {listingId && (
          <ButtonLink href={editListingPath(listingId)} size="small">
            {t.editListing}
          </ButtonLink>
        )}
      </Row>
    </Panel>
  );
}

interface StatementListProps {
  from: Live<Page<StatementOfReasons>>;
  onPageChange: (page: number) => void;
  onAppeal: Appeal;
}

export function StatementList({ onAppeal, ...paged }: StatementListProps): ReactNode {
  const t = useTexts(decisionTexts);
  return (
    <Paged {...paged} whenEmpty={<EmptyState icon={Scale} title={t.empty} />}>
      {(statements) =>
        statements.map((statement) => (
          <StatementCard key={statement.id} {...{ statement, onAppeal }} />
        ))
      }
    </Paged>
  );
}
