import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { DataTable } from '@/components/ui/layout/data-table';
import { Row } from '@/components/ui/layout/layout';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { formatMoney } from '@/lib/domain/money';
import { referenceOf } from '@/lib/domain/reference';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminMoneyTexts } from '@/lib/i18n/en/admin-money';
import { formatDateTime } from '@/lib/i18n/format';
import { dropMail, retryJob, settleElsewhere, useFailingJobs } from '@/stores/admin/money';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';

function SettleElsewhere({ jobId, isDebt }: { jobId: string; isDebt: boolean }): ReactNode {
  const { jobs } = useTexts(adminMoneyTexts);
  const t = isDebt ? jobs.forgive : jobs.elsewhere;
  return (
    <ActionButton
      label={t.label}
      variant="quiet"
      initial={{ reason: '' }}
      onConfirm={({ reason }) => settleElsewhere({ jobId, reason })}
    >
      <p>{t.effect}</p>
      <TextField name="reason" label={jobs.note} required />
    </ActionButton>
  );
}

export function FailingJobs(): ReactNode {
  const t = useTexts(adminMoneyTexts).jobs;
  const { columns } = useTexts(adminTexts);
  const [page, setPage] = usePage();
  const retry = (jobId: string): Promise<void> =>
    retryJob({ jobId }).then(() => showNotice(t.retrying), showFailure);
  return (
    <>
      <h2>{t.title}</h2>
      <Paged
        from={useFailingJobs({ page })}
        onPageChange={setPage}
        whenEmpty={<Note>{t.none}</Note>}
      >
        {(jobs) => (
          <DataTable
            label={t.title}
            items={jobs}
            keyOf={({ id }) => id}
            columns={[
              {
                header: t.what,
                kind: 'main',
                cell: ({ kind, amount, setback, dueAt }) => (
                  <>
                    <strong>
                      {t.kinds[kind === 'payout' && amount && amount < 0 ? 'reversal' : kind]}
                    </strong>
                    <Note>
                      {t.setbacks[setback ?? ''] ?? t.answered(setback ?? '')}{' '}
                      {dueAt ? t.next(formatDateTime(dueAt)) : t.stopped}
                    </Note>
                  </>
                ),
              },
              {
                header: columns.order,
                cell: ({ orderId }) => (orderId ? `#${referenceOf(orderId)}` : '–'),
              },
              { header: columns.user, kind: 'name', cell: ({ username }) => username ?? '–' },
              {
                header: columns.amount,
                kind: 'number',
                cell: ({ amount }) => (amount ? formatMoney(amount) : '–'),
              },
              {
                header: columns.actions,
                kind: 'actions',
                cell: ({ id, kind, amount, isRefused }) => (
                  <Row>
                    <Button size="small" onClick={() => retry(id)}>
                      {t.retry}
                    </Button>
                    {isRefused && <SettleElsewhere jobId={id} isDebt={(amount ?? 0) < 0} />}
                    {kind === 'mail' && (
                      <Button
                        size="small"
                        variant="quiet"
                        onClick={() => dropMail({ jobId: id }).catch(showFailure)}
                      >
                        {t.drop}
                      </Button>
                    )}
                  </Row>
                ),
              },
            ]}
          />
        )}
      </Paged>
    </>
  );
}
