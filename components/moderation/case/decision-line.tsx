import type { ReactNode } from 'react';
import { DecisionBadge, useDecisionWords } from '@/components/safety/decision-parts';
import { Note, UserText } from '@/components/ui/content/text';
import { Row } from '@/components/ui/layout/layout';
import type { DecisionDetails } from '@/lib/domain/moderation/case-file';
import { referenceOf } from '@/lib/domain/reference';
import { adminAuditTexts } from '@/lib/i18n/en/admin-audit';
import { formatDate } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';

export function DecisionLine({ decision }: { decision: DecisionDetails }): ReactNode {
  const { measure, subject } = useDecisionWords(decision);
  const { by } = useTexts(adminAuditTexts);
  const { id, createdAt, username, staffName, reason } = decision;
  const facts = [
    formatDate(createdAt),
    `#${referenceOf(id)}`,
    username,
    staffName && by(staffName),
  ];
  return (
    <div>
      <Row>
        <strong>{measure}</strong>
        <span dir="auto">{subject}</span>
        <DecisionBadge status={decision.status} isWaiting={decision.waitingSince !== null} />
      </Row>
      {reason && <UserText>{reason}</UserText>}
      <Note>{facts.filter(Boolean).join(' · ')}</Note>
    </div>
  );
}
