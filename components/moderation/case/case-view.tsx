import { useState, type ReactNode } from 'react';
import { Evidence } from '@/components/admin/messages/report-parts';
import { DecisionBadge, DecisionFacts, useDecisionWords } from '@/components/safety/decision-parts';
import { Alert } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { type CaseFile, type DecisionDetails } from '@/lib/domain/moderation/case-file';
import type { CaseName } from '@/lib/domain/moderation/desk';
import { adminAuditTexts } from '@/lib/i18n/en/admin-audit';
import { deskTexts } from '@/lib/i18n/en/desk';
import { formatDateTime } from '@/lib/i18n/format';
import { useCase } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { MemberCard } from '../member/member-card';
import { CaseActions } from './case-actions';
import { CaseReports } from './case-reports';
import { CaseSubject } from './case-subject';
import { DecisionLine } from './decision-line';

function DecisionPanel({ decision }: { decision: DecisionDetails }): ReactNode {
  const t = useTexts(deskTexts);
  const { by } = useTexts(adminAuditTexts);
  const { measure } = useDecisionWords(decision);
  const { createdAt, staffName, status, waitingSince } = decision;
  return (
    <Panel
      title={measure}
      subtitle={`${formatDateTime(createdAt)} ${staffName ? by(staffName) : ''}`}
      aside={<DecisionBadge status={status} isWaiting={waitingSince !== null} />}
    >
      <DecisionFacts decision={decision} />
      <Evidence report={decision} caption={t.asDecided} />
    </Panel>
  );
}

function Contents({ file, onDecided }: { file: CaseFile; onDecided?: () => void }): ReactNode {
  const t = useTexts(deskTexts);
  const { decision, reports, members } = file;
  return (
    <>
      <CaseActions file={file} onDecided={onDecided} />
      {decision && <DecisionPanel decision={decision} />}
      {reports.length > 0 && <CaseReports reports={reports} withEvidence={!decision?.evidence} />}
      <CaseSubject file={file} />
      {members.map((member, index) => (
        <MemberCard
          key={member.id}
          member={member}
          role={members.length > 1 ? t.roles[index] : undefined}
        >
          {member.decisions.map((earlier) => (
            <DecisionLine key={earlier.id} decision={earlier} />
          ))}
        </MemberCard>
      ))}
    </>
  );
}

export function CaseView({
  name,
  onDecided,
}: {
  name: CaseName;
  onDecided?: () => void;
}): ReactNode {
  const t = useTexts(deskTexts);
  const live = useCase(name);
  const [watch, setWatch] = useState<'open' | 'decided-here'>();
  if (live.data && !watch) setWatch('open');

  function noteDecided(): void {
    setWatch('decided-here');
    onDecided?.();
  }

  return (
    <Stack role="group" aria-label={t.case}>
      <Loaded from={live}>
        {(file) =>
          file ? (
            <Contents file={file} onDecided={noteDecided} />
          ) : watch === 'open' ? (
            <Alert tone="yellow">{t.settledElsewhere}</Alert>
          ) : (
            <Alert tone="green">{t.isSettled}</Alert>
          )
        }
      </Loaded>
    </Stack>
  );
}
