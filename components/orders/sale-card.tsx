import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Columns, Row, Stack } from '@/components/ui/layout/layout';
import { Divider, Panel } from '@/components/ui/layout/panel';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { isSale } from '@/lib/domain/orders/parcel-status';
import { referenceOf } from '@/lib/domain/reference';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { salesTexts } from '@/lib/i18n/en/sales';
import { formatDateTime } from '@/lib/i18n/format';
import { withQuery } from '@/lib/routing/routes';
import { refundParcel } from '@/stores/orders/orders';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { AddressLines } from './address-lines';
import { DeadlineNote } from './deadline-note';
import { OrderLines } from './order-lines';
import { CorrectTrackingButton, ParcelActions } from './parcel-actions';
import { GivenReview, WithdrawalNote } from './parcel-notes';
import { ParcelTimeline } from './parcel-timeline';
import { RefundButton } from './refund-button';
import { SaleFigures } from './sale-figures';
import { StatusBadge } from './status-badge';

export function SaleCard({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(salesTexts);
  const tab = useQueryParams().get('tab');
  const { number } = useTexts(orderTexts);
  const { deletedAccount } = useTexts(commonTexts);
  return (
    <Panel
      title={number(referenceOf(parcel.orderId))}
      subtitle={t.soldTo(
        parcel.buyer?.username ?? deletedAccount,
        formatDateTime(parcel.createdAt),
      )}
      aside={<StatusBadge status={parcel.status} />}
    >
      <OrderLines lines={parcel.lines} />
      <Divider />
      <Columns gap={5}>
        <Stack gap={1}>
          <Note>{t.shipTo}</Note>
          {parcel.shipTo ? <AddressLines to={parcel.shipTo} /> : t.addressErased}
        </Stack>
        <ParcelTimeline parcel={parcel} />
        <SaleFigures parcel={parcel} />
      </Columns>
      <DeadlineNote parcel={parcel} side="seller" />
      <WithdrawalNote parcel={parcel} />
      <GivenReview parcel={parcel} />
      <Row>
        <ParcelActions parcel={parcel} />
        <CorrectTrackingButton parcel={parcel} />
        <RefundButton parcel={parcel} onRefund={(form) => refundParcel(form)} />
        {parcel.buyer && (
          <ButtonLink href={withQuery('/messages', { parcel: parcel.id })} size="small">
            {t.messageBuyer}
          </ButtonLink>
        )}
        {parcel.shipTo && isSale(parcel) && (
          <ButtonLink href={withQuery('/sales', { tab, slip: parcel.id })} size="small">
            {t.slip.title}
          </ButtonLink>
        )}
      </Row>
    </Panel>
  );
}
