import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Note, UserText } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Panel } from '@/components/ui/layout/panel';
import { isAgainst } from '@/lib/domain/moderation/decision';
import type { StatementOfReasons } from '@/lib/domain/moderation/statement';
import { oneOf } from '@/lib/domain/one-of';
import { isolated } from '@/lib/domain/text';
import { decisionTexts } from '@/lib/i18n/en/decisions';
import { formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';

// What the member's statement and the staff's case both say of a decision.

type Told = Omit<StatementOfReasons, 'isWaiting' | 'appealBy'>;

export function useDecisionWords({
  measure,
  targetKind,
  title,
  targetIds,
}: Told): Record<'measure' | 'subject', string> {
  const t = useTexts(decisionTexts);
  const removed = oneOf(['message', 'review'], targetKind) ?? 'listing';
  return {
    measure: t.measures[measure === 'removal' ? removed : measure],
    subject: targetIds.length > 1 ? t.andMore(isolated(title), targetIds.length - 1) : title,
  };
}

export function DecisionBadge({
  status,
  isWaiting,
}: Pick<StatementOfReasons, 'status' | 'isWaiting'>): ReactNode {
  const t = useTexts(decisionTexts);
  if (isWaiting) return <Badge tone="yellow">{t.waiting}</Badge>;
  return status === 'overturned' && <Badge tone="green">{t.overturned}</Badge>;
}

export function DecisionFacts({ decision }: { decision: Told }): ReactNode {
  const t = useTexts(decisionTexts);
  const { subject } = useDecisionWords(decision);
  const { measure, status, reason, until, ground, origin, steps } = decision;
  const isLasting = status === 'standing' && (measure === 'suspension' || measure === 'removal');
  return (
    <>
      {reason && <UserText>{reason}</UserText>}
      <Facts areSentences>
        <Fact label={t.about}>{subject}</Fact>
        {isLasting && (
          <Fact label={t.lasts}>
            {until ? t.until(formatDateTime(until)) : t.untilFurtherNotice}
          </Fact>
        )}
        {isAgainst(decision) && <Fact label={t.ground}>{t.grounds[ground]}</Fact>}
        <Fact label={t.origin}>{t.origins[origin]}</Fact>
      </Facts>
      {steps.map(({ kind, at, text }, index) => (
        <Panel key={index} tone="sunken">
          <Note>
            <strong>{t.steps[kind]}</strong> {formatDateTime(at)}
          </Note>
          <UserText>{text}</UserText>
        </Panel>
      ))}
    </>
  );
}
