import { useState, type ReactNode } from 'react';
import { Note, Price } from '@/components/ui/content/text';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row, Stack } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import { formatAddress } from '@/lib/domain/account/address';
import { formatMoney } from '@/lib/domain/money';
import { refundedAmount, type OrderDetails } from '@/lib/domain/orders/order';
import { referenceOf } from '@/lib/domain/reference';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { formatDateTime } from '@/lib/i18n/format';
import { orderPath } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import { OrderLines } from './order-lines';
import { ParcelTimeline } from './parcel-timeline';
import { StatusBadge } from './status-badge';

function TrackOrder({ order }: { order: OrderDetails }): ReactNode {
  const t = useTexts(orderTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t.track}
      </Button>
      {isOpen && (
        <Dialog title={t.number(referenceOf(order.id))} onClose={() => setOpen(false)}>
          <DividedList>
            {order.parcels.map((parcel) => (
              <li key={parcel.id}>
                <Stack gap={3}>
                  <h3>{t.parcelFrom(parcel.seller?.username ?? deletedAccount)}</h3>
                  <ParcelTimeline parcel={parcel} />
                </Stack>
              </li>
            ))}
          </DividedList>
        </Dialog>
      )}
    </>
  );
}

export function OrderCard({ order }: { order: OrderDetails }): ReactNode {
  const t = useTexts(orderTexts);
  const { shippingAddress } = order;
  const refunded = refundedAmount(order.parcels);
  return (
    <Panel
      title={t.number(referenceOf(order.id))}
      subtitle={t.placed(formatDateTime(order.createdAt))}
      aside={<StatusBadge status={order.status} />}
    >
      <DividedList>
        {order.parcels.map((parcel) => (
          <li key={parcel.id}>
            <OrderLines
              lines={parcel.lines}
              status={parcel.status === order.status ? undefined : parcel.status}
            />
          </li>
        ))}
      </DividedList>
      {shippingAddress && (
        <Note>
          {t.shipTo} {formatAddress(shippingAddress).join(', ')}
        </Note>
      )}
      <Facts>
        <Fact label={t.total} isTotal>
          <Price amount={order.totalAmount} />
        </Fact>
        {refunded > 0 && <Fact label={t.receipt.refunded}>{formatMoney(refunded)}</Fact>}
      </Facts>
      <Row>
        <ButtonLink href={orderPath(order.id)} size="small">
          {t.viewDetails}
        </ButtonLink>
        <TrackOrder order={order} />
      </Row>
    </Panel>
  );
}
