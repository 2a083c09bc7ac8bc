import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { useAction } from '@/components/ui/controls/use-action';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Alert, FailureAlert } from '@/components/ui/feedback/alert';
import { DataTable } from '@/components/ui/layout/data-table';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { formatMoney } from '@/lib/domain/money';
import type { LedgerCheck } from '@/lib/domain/payments/movement';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminMoneyTexts } from '@/lib/i18n/en/admin-money';
import { formatDate } from '@/lib/i18n/format';
import { checkLedger } from '@/stores/admin/money';
import { useTexts } from '@/stores/shell/language';

function Findings({ check }: { check: LedgerCheck }): ReactNode {
  const { check: t, chargebacks } = useTexts(adminMoneyTexts);
  const { columns } = useTexts(adminTexts);
  const { since, compared, booked, differenceCount, differences } = check;
  return (
    <>
      <Alert tone={differenceCount === 0 ? 'green' : 'yellow'}>
        {t.compared(compared, formatDate(since))} {booked > 0 && t.booked(booked)}{' '}
        {t.differences(differenceCount)}
      </Alert>
      {differenceCount > 0 && (
        <DataTable
          label={t.title}
          items={differences}
          keyOf={({ id }) => id}
          columns={[
            { header: t.difference, kind: 'main', cell: ({ problem }) => t.problems[problem] },
            { header: chargebacks.reference, kind: 'name', cell: ({ id }) => id },
            { header: columns.amount, kind: 'number', cell: ({ amount }) => formatMoney(amount) },
          ]}
        />
      )}
    </>
  );
}

export function LedgerCheckPanel({
  hasGateway,
  isPaused,
}: {
  hasGateway: boolean;
  isPaused: boolean;
}): ReactNode {
  const t = useTexts(adminMoneyTexts).check;
  const [check, setCheck] = useState<LedgerCheck | null>(null);
  const { run, isPending, failure } = useAction(() => checkLedger().then(setCheck));
  return (
    <Panel title={t.title}>
      <Note>{hasGateway ? t.lead : isPaused ? t.needsKeys : t.noGateway}</Note>
      <FailureAlert failure={failure} />
      {check && <Findings check={check} />}
      {hasGateway && (
        <Row>
          <Button variant={isPaused ? 'primary' : 'secondary'} onClick={() => run()}>
            {isPending ? t.running : t.run}
          </Button>
          {isPaused && Boolean(check?.differenceCount) && (
            <ActionButton
              label={t.accept}
              isDestructive
              onConfirm={() => checkLedger({ acceptsDifferences: true }).then(setCheck)}
            >
              <p>{t.acceptEffect}</p>
            </ActionButton>
          )}
        </Row>
      )}
    </Panel>
  );
}
