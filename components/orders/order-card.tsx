import type { ReactNode } from 'react';
import { Fact, Facts } from '@/components/ui/facts';
import { Panel } from '@/components/ui/panel';
import { Note, Price } from '@/components/ui/text';
import { formatAddress } from '@/lib/domain/address';
import { orderNumber, type OrderDetails } from '@/lib/domain/order';
import { orderTexts } from '@/lib/i18n/en/orders';
import { formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/language';
import { OrderLines } from './order-lines';
import { StatusBadge } from './status-badge';

export function OrderCard({ order }: { order: OrderDetails }): ReactNode {
  const t = useTexts(orderTexts);
  const { shippingAddress } = order;
  return (
    <Panel
      title={t.number(orderNumber(order.id))}
      subtitle={t.placed(formatDateTime(order.createdAt))}
      aside={<StatusBadge status={order.status} />}
    >
      <OrderLines lines={order.parcels.flatMap((parcel) => parcel.lines)} />
      {shippingAddress && (
        <Note>
          {t.shipTo} {formatAddress(shippingAddress).join(', ')}
        </Note>
      )}
      <Facts>
        <Fact label={t.total} isTotal>
          <Price amount={order.totalAmount} />
        </Fact>
      </Facts>
    </Panel>
  );
}
