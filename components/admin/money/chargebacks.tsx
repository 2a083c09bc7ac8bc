import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Note } from '@/components/ui/content/text';
import { DataTable } from '@/components/ui/layout/data-table';
import { Paged } from '@/components/ui/navigation/paged';
import { formatMoney } from '@/lib/domain/money';
import { referenceOf } from '@/lib/domain/reference';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminMoneyTexts } from '@/lib/i18n/en/admin-money';
import { formatDate } from '@/lib/i18n/format';
import { useChargebacks } from '@/stores/admin/money';
import { useTexts } from '@/stores/shell/language';

const TONES = { open: 'yellow', won: 'green', lost: 'grey' } as const;

export function Chargebacks(): ReactNode {
  const t = useTexts(adminMoneyTexts).chargebacks;
  const { columns } = useTexts(adminTexts);
  const [page, setPage] = useState(1);
  return (
    <>
      <h2>{t.title}</h2>
      <Paged
        from={useChargebacks({ page })}
        onPageChange={setPage}
        whenEmpty={<Note>{t.none}</Note>}
      >
        {(chargebacks) => (
          <>
            <Note>{t.lead}</Note>
            <DataTable
              label={t.title}
              items={chargebacks}
              keyOf={({ id }) => id}
              columns={[
                {
                  header: columns.order,
                  kind: 'main',
                  cell: ({ orderId }) => <strong>#{referenceOf(orderId)}</strong>,
                },
                { header: t.reference, kind: 'name', cell: ({ id }) => id },
                {
                  header: columns.amount,
                  kind: 'number',
                  cell: ({ amount }) => formatMoney(amount),
                },
                {
                  header: columns.status,
                  cell: ({ state }) => <Badge tone={TONES[state]}>{t.states[state]}</Badge>,
                },
                {
                  header: columns.date,
                  kind: 'number',
                  cell: ({ createdAt }) => formatDate(createdAt),
                },
              ]}
            />
          </>
        )}
      </Paged>
    </>
  );
}
