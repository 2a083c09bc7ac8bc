import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Row } from '@/components/ui/layout/layout';
import { VERDICTS } from '@/lib/domain/moderation/desk';
import { pick } from '@/lib/domain/pick';
import type { Instant } from '@/lib/domain/time';
import { deskTexts } from '@/lib/i18n/en/desk';
import { decideListings } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { GroundsFields, NO_GROUNDS, readGrounds } from './grounds-fields';

interface BulkButtonsProps {
  among: { batchId: string } | { searchQuery: string };
  count: number;
  /** The latest change that the moderator has seen. */
  seenAt: Instant;
}

/** Approves or rejects a whole import, or all that match a search. */
export function BulkButtons({ among, count, seenAt }: BulkButtonsProps): ReactNode {
  const { bulk: t, effects } = useTexts(deskTexts);
  const isImport = 'batchId' in among;
  const [asked, setAsked] = useState<{
    verdict: 'approve' | 'reject';
    seenAt: Instant;
    count: number;
  }>();
  const labels = {
    approve: isImport ? t.approveImport : t.approveAll,
    reject: isImport ? t.rejectImport : t.rejectAll,
  };

  return (
    <Row>
      {VERDICTS.listing.map((verdict) => (
        <Button key={verdict} size="small" onClick={() => setAsked({ verdict, seenAt, count })}>
          {labels[verdict]}
        </Button>
      ))}
      {asked && (
        <ActionDialog
          label={labels[asked.verdict]}
          isDestructive={asked.verdict === 'reject'}
          initial={NO_GROUNDS}
          onConfirm={async (form) => {
            const input = { ...among, ...pick(asked, 'verdict', 'seenAt'), ...readGrounds(form) };
            const { decided, left } = await decideListings(input);
            showNotice(t.done(decided, left));
          }}
          onClose={() => setAsked(undefined)}
        >
          <p>
            {t.scope(asked.count)} {asked.verdict === 'approve' ? t.leavesFlagged : effects.reject}
          </p>
          {asked.verdict === 'reject' && <GroundsFields />}
        </ActionDialog>
      )}
    </Row>
  );
}
