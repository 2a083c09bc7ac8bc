import type { ReactNode } from 'react';
import { SentPhotos } from '@/components/photos/attachments';
import { Badge } from '@/components/ui/content/badge';
import { Note, UserText } from '@/components/ui/content/text';
import { Stack } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import { formatMoney } from '@/lib/domain/money';
import type { CaseDetails } from '@/lib/domain/orders/problem-case';
import { isolated } from '@/lib/domain/text';
import { caseTexts } from '@/lib/i18n/en/cases';
import { parcelTexts } from '@/lib/i18n/en/parcel';
import { formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';

/** What has been said and done about a problem. `children` are what can be done next. */
export function CaseSteps({
  problem,
  children,
}: {
  problem: CaseDetails;
  children?: ReactNode;
}): ReactNode {
  const t = useTexts(caseTexts);
  const { by: movers } = useTexts(parcelTexts);
  const { status, steps } = problem;
  return (
    <Panel
      title={t.title}
      tone="sunken"
      aside={<Badge tone={status === 'closed' ? 'grey' : 'yellow'}>{t.statuses[status]}</Badge>}
    >
      <DividedList>
        {steps.map(({ kind, by, at, text, photos, amount, address }, index) => (
          <li key={index}>
            <Stack gap={1}>
              <strong>{t.steps[kind](amount ? formatMoney(amount) : '')}</strong>
              <Note>
                {formatDateTime(at)} {movers[by]}
              </Note>
              {address && <UserText>{t.returnTo(isolated(address))}</UserText>}
              {text && <UserText>{text}</UserText>}
              <SentPhotos photos={photos} />
            </Stack>
          </li>
        ))}
      </DividedList>
      {children}
    </Panel>
  );
}
