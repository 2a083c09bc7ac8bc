'use client';

import { PackageSearch, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAboutThisShop } from '@/components/support/about-this-shop';
import { Note, Price } from '@/components/ui/content/text';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row, WithAside } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Divider, Panel } from '@/components/ui/layout/panel';
import { formatMoney } from '@/lib/domain/money';
import { refundedAmount, type OrderDetails, type ParcelDetails } from '@/lib/domain/orders/order';
import { referenceOf } from '@/lib/domain/reference';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { parcelMoneyTexts } from '@/lib/i18n/en/parcel-money';
import { formatDateTime } from '@/lib/i18n/format';
import { withQuery } from '@/lib/routing/routes';
import { BRAND } from '@/lib/settings';
import { useCapabilities } from '@/stores/market/capabilities';
import { useOrder } from '@/stores/orders/orders';
import { useRouteId } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { AddressLines } from './address-lines';
import { CaseButtons } from './case-buttons';
import { CaseSteps } from './case-steps';
import { DeadlineNote } from './deadline-note';
import { OrderLines } from './order-lines';
import { ParcelActions } from './parcel-actions';
import { GivenReview, ReviewButton, WithdrawalNote } from './parcel-notes';
import { ParcelTimeline } from './parcel-timeline';
import { StatusBadge } from './status-badge';
import { VatFacts } from './vat-facts';
import { WithdrawButton } from './withdraw-button';

function ParcelPanel({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(orderTexts);
  const { deletedAccount, sellerTypes } = useTexts(commonTexts);
  return (
    <Panel
      title={(parcel.splitFrom ? t.returnTo : t.parcelFrom)(
        parcel.seller?.username ?? deletedAccount,
      )}
      subtitle={sellerTypes[parcel.lines[0]?.sellerType ?? 'private']}
      aside={<StatusBadge status={parcel.status} />}
    >
      <OrderLines lines={parcel.lines} />
      <VatFacts parcel={parcel} />
      <Divider />
      <ParcelTimeline parcel={parcel} />
      <DeadlineNote parcel={parcel} side="buyer" />
      <WithdrawalNote parcel={parcel} />
      {parcel.problem && <CaseSteps problem={parcel.problem} />}
      <GivenReview parcel={parcel} />
      <Row>
        <ParcelActions parcel={parcel} />
        <WithdrawButton parcel={parcel} />
        <CaseButtons parcel={parcel} side="buyer" />
        <ReviewButton parcel={parcel} />
        {parcel.seller && (
          <ButtonLink href={withQuery('/messages', { parcel: parcel.id })} size="small">
            {t.messageSeller}
          </ButtonLink>
        )}
      </Row>
    </Panel>
  );
}

function Receipt({ order }: { order: OrderDetails }): ReactNode {
  const t = useTexts(orderTexts);
  const { repaymentDue } = useTexts(parcelMoneyTexts);
  const aboutThisShop = useAboutThisShop();
  const { provider = order.provider } = useCapabilities();
  const wasPaid = order.provider === 'stripe' ? t.receipt.byStripe : t.receipt.wasTest;
  const refunded = refundedAmount(order.parcels);
  return (
    <Panel title={t.receipt.title} subtitle={BRAND} aside={<StatusBadge status={order.status} />}>
      <Facts>
        <Fact label={t.shipTo}>
          {order.shippingAddress && <AddressLines to={order.shippingAddress} />}
        </Fact>
        <Fact label={t.receipt.paidWith}>{t.receipt.card(order.card.brand, order.card.last4)}</Fact>
        <Fact label={t.total} isTotal>
          <Price amount={order.totalAmount} />
        </Fact>
        {refunded > 0 && <Fact label={t.receipt.refunded}>{formatMoney(refunded)}</Fact>}
      </Facts>
      {order.parcels.some(({ isRepaymentDue }) => isRepaymentDue) && <Note>{repaymentDue}</Note>}
      <Note>
        {t.receipt.taxIncluded} {provider === order.provider ? aboutThisShop : wasPaid}
      </Note>
      <Button onClick={() => print()}>
        <Printer />
        {t.receipt.print}
      </Button>
    </Panel>
  );
}

export function OrderScreen(): ReactNode {
  const t = useTexts(orderTexts);
  const orderId = useRouteId('orders');
  const allOrders = <ButtonLink href="/orders">{t.allOrders}</ButtonLink>;
  return (
    <Loaded from={useOrder(orderId ? { orderId } : null)} pageTitle={t.title}>
      {(order) =>
        order ? (
          <Page
            title={t.number(referenceOf(order.id))}
            lead={t.placed(formatDateTime(order.createdAt))}
            actions={allOrders}
          >
            <WithAside aside={<Receipt order={order} />}>
              {order.parcels.map((parcel) => (
                <ParcelPanel key={parcel.id} parcel={parcel} />
              ))}
            </WithAside>
          </Page>
        ) : (
          <EmptyState isPage icon={PackageSearch} {...t.notFound}>
            {allOrders}
          </EmptyState>
        )
      }
    </Loaded>
  );
}
