import { useState, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Note, Price } from '@/components/ui/content/text';
import { ExportButton } from '@/components/ui/controls/export-button';
import { Loaded } from '@/components/ui/feedback/loaded';
import { SelectField } from '@/components/ui/forms/field';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Pagination } from '@/components/ui/navigation/pagination';
import { addMonths } from '@/lib/domain/calendar';
import { formatMoney, sum } from '@/lib/domain/money';
import { paginate } from '@/lib/domain/paging';
import { ENTRY_KINDS } from '@/lib/domain/payments/ledger';
import type { Statement, StatementLine } from '@/lib/domain/payments/statement';
import { referenceOf } from '@/lib/domain/reference';
import { now, stockholmDay, type Instant } from '@/lib/domain/time';
import { payoutTexts } from '@/lib/i18n/en/payouts';
import { statementCsv } from '@/lib/spreadsheet/money-exports';
import { useStatement } from '@/stores/payments/payouts';
import { setQueryParams, useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';

/** The latest first. */
function monthsSince(first: Instant): [string, ...string[]] {
  const months: [string, ...string[]] = [stockholmDay(now()).slice(0, 7)];
  for (
    let month = addMonths(months[0], -1);
    month >= first.slice(0, 7);
    month = addMonths(month, -1)
  )
    months.push(month);
  return months;
}

function MonthOfEntries({ month, statement }: { month: string; statement: Statement }): ReactNode {
  const t = useTexts(payoutTexts).statement;
  const [pageNumber, setPageNumber] = useState(1);
  const { opening, lines, closing } = statement;
  const page = paginate(lines, pageNumber);
  const columns: Column<StatementLine>[] = [
    {
      header: t.columns.entry,
      kind: 'main',
      cell: ({ kind, orderId, createdAt }) => (
        <>
          {t.kinds[kind]}
          <Note>
            {stockholmDay(createdAt)} · #{referenceOf(orderId)}
          </Note>
        </>
      ),
    },
    { header: t.columns.amount, kind: 'number', cell: ({ amount }) => formatMoney(amount) },
  ];
  return (
    <>
      <Facts>
        <Fact label={t.opening}>{formatMoney(opening)}</Fact>
        {ENTRY_KINDS.map((kind) => {
          const total = sum(lines.filter((line) => line.kind === kind).map(({ amount }) => amount));
          return (
            <Fact key={kind} label={t.kinds[kind] ?? kind}>
              {total === 0 ? null : formatMoney(total)}
            </Fact>
          );
        })}
        <Fact label={t.closing} isTotal>
          <Price amount={closing} />
        </Fact>
      </Facts>
      {lines.length === 0 ? (
        <Note>{t.empty}</Note>
      ) : (
        <>
          <DataTable label={t.title} columns={columns} items={page.items} keyOf={({ id }) => id} />
          <Pagination of={page} onChange={setPageNumber} />
          <Row>
            <ExportButton
              fileName={`statement-${month}.csv`}
              make={async () => statementCsv(statement)}
              size="small"
            >
              {t.download}
            </ExportButton>
          </Row>
        </>
      )}
    </>
  );
}

export function StatementPanel(): ReactNode {
  const t = useTexts(payoutTexts).statement;
  const months = monthsSince(useMember().createdAt);
  const asked = useQueryParams().get('month');
  const month = months.find((each) => each === asked) ?? months[0];
  const choice = (
    <SelectField
      name="month"
      label={t.month}
      hideLabel
      options={months.map((each): [string, string] => [each, each])}
      value={month}
      onChange={({ target }) => setQueryParams({ month: target.value }, 'replace')}
    />
  );
  return (
    <Panel title={t.title} aside={choice}>
      <Loaded from={useStatement({ month })}>
        {(statement) => <MonthOfEntries key={month} month={month} statement={statement} />}
      </Loaded>
    </Panel>
  );
}
