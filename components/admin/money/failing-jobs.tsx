import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { DataTable } from '@/components/ui/layout/data-table';
import { Row } from '@/components/ui/layout/layout';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { type Ore, ore, formatMoney } from '@/lib/domain/money';
import { referenceOf } from '@/lib/domain/reference';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminMoneyTexts } from '@/lib/i18n/en/admin-money';
import { formatDateTime } from '@/lib/i18n/format';
import { dropMail, retryJob, settleElsewhere, useFailingJobs } from '@/stores/admin/money';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';

interface RefusedJob {
  id: string;
  orderId: string | null;
  username: string | null;
  amount: Ore | null;
}

function SettleElsewhere({ job }: { job: RefusedJob }): ReactNode {
  const { jobs } = useTexts(adminMoneyTexts);
  const { id: jobId, orderId, username } = job;
  const amount = job.amount ?? 0;
  const t = amount < 0 ? jobs.forgive : jobs.elsewhere;
  return (
    <ActionButton
      label={t.label}
      variant="quiet"
      initial={{ reason: '' }}
      onConfirm={({ reason }) => settleElsewhere({ jobId, reason })}
    >
      <strong>
        {[formatMoney(ore(Math.abs(amount))), username, `#${referenceOf(orderId ?? '')}`]
          .filter(Boolean)
          .join(' · ')}
      </strong>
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
                cell: (job) => (
                  <Row>
                    <Button size="small" onClick={() => retry(job.id)}>
                      {t.retry}
                    </Button>
                    {job.isRefused && <SettleElsewhere job={job} />}
                    {job.kind === 'mail' && (
                      <Button
                        size="small"
                        variant="quiet"
                        onClick={() => dropMail({ jobId: job.id }).catch(showFailure)}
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
