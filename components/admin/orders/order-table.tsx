import { useState, type ReactNode } from 'react';
import { MemberLink } from '@/components/moderation/member/member-link';
import { StatusBadge } from '@/components/orders/status-badge';
import { Badge } from '@/components/ui/content/badge';
import { Price } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { Row } from '@/components/ui/layout/layout';
import type { OrderDetails } from '@/lib/domain/orders/order';
import { referenceOf } from '@/lib/domain/reference';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminOrderTexts } from '@/lib/i18n/en/admin-orders';
import { caseTexts } from '@/lib/i18n/en/cases';
import { formatDate } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';

const OrderDialog = lazyPart(async () => (await import('./order-dialog')).OrderDialog);

export function OrderTable({
  label,
  orders,
}: {
  label: string;
  orders: OrderDetails[];
}): ReactNode {
  const t = useTexts(adminTexts).columns;
  const { manage } = useTexts(adminOrderTexts);
  const { steps } = useTexts(caseTexts);
  const [openId, setOpenId] = useState<string>();
  const open = orders.find(({ id }) => id === openId);

  const columns: Column<OrderDetails>[] = [
    { header: t.order, kind: 'main', cell: ({ id }) => <strong>#{referenceOf(id)}</strong> },
    { header: t.user, cell: ({ parcels }) => <MemberLink person={parcels[0]?.buyer ?? null} /> },
    { header: t.amount, kind: 'number', cell: ({ totalAmount }) => <Price amount={totalAmount} /> },
    {
      header: t.status,
      cell: ({ status, parcels }) => (
        <Row>
          <StatusBadge status={status} />
          {parcels.some(({ problem }) => problem?.status === 'with-staff') && (
            <Badge tone="red">{steps.staff()}</Badge>
          )}
        </Row>
      ),
    },
    { header: t.date, kind: 'number', cell: ({ createdAt }) => formatDate(createdAt) },
    {
      header: t.actions,
      kind: 'actions',
      cell: ({ id }) => (
        <Button size="small" onClick={() => setOpenId(id)}>
          {manage}
        </Button>
      ),
    },
  ];
  return (
    <>
      <DataTable label={label} columns={columns} items={orders} keyOf={({ id }) => id} />
      {open && <OrderDialog order={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
