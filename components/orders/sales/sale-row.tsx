import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { Note } from '@/components/ui/content/text';
import { ButtonLink, IconButton } from '@/components/ui/controls/button';
import { type Selection, Selectable } from '@/components/ui/controls/selection';
import { Columns, Row, Stack } from '@/components/ui/layout/layout';
import { Divider } from '@/components/ui/layout/panel';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import { type ParcelDetails, unitsLeft } from '@/lib/domain/orders/order';
import { isSale } from '@/lib/domain/orders/parcel-status';
import { referenceOf } from '@/lib/domain/reference';
import { isolated } from '@/lib/domain/text';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { salesTexts } from '@/lib/i18n/en/sales';
import { formatDate, formatDateTime } from '@/lib/i18n/format';
import { withQuery } from '@/lib/routing/routes';
import { refundParcel } from '@/stores/orders/orders';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { AddressLines } from '../address-lines';
import { CaseButtons } from '../case-buttons';
import { CaseSteps } from '../case-steps';
import { DeadlineNote } from '../deadline-note';
import { OrderLines } from '../order-lines';
import { CorrectTrackingButton, ParcelActions } from '../parcel-actions';
import { GivenReview, WithdrawalNote } from '../parcel-notes';
import { ParcelTimeline } from '../parcel-timeline';
import { RefundButton } from '../refund-button';
import { SaleFigures } from '../sale-figures';
import { StatusBadge } from '../status-badge';
import { VatFacts } from '../vat-facts';
import styles from './sale-row.module.css';

function SaleDetails({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(salesTexts);
  const tab = useQueryParams().get('tab');
  return (
    <Stack className={styles.details}>
      <OrderLines lines={parcel.lines} />
      <Divider />
      <Columns gap={5}>
        <Stack gap={1}>
          <Note>{t.shipTo}</Note>
          {parcel.shipTo ? (
            <AddressLines to={parcel.shipTo} />
          ) : parcel.buyer ? (
            t.addressHidden
          ) : (
            t.addressErased
          )}
        </Stack>
        <ParcelTimeline parcel={parcel} />
        <SaleFigures parcel={parcel} />
      </Columns>
      {parcel.business && <VatFacts parcel={parcel} />}
      <DeadlineNote parcel={parcel} side="seller" />
      <WithdrawalNote parcel={parcel} />
      {parcel.problem && <CaseSteps problem={parcel.problem} />}
      <GivenReview parcel={parcel} />
      <Row>
        <ParcelActions parcel={parcel} />
        <CorrectTrackingButton parcel={parcel} />
        <RefundButton parcel={parcel} onRefund={(form) => refundParcel(form)} />
        <CaseButtons parcel={parcel} side="seller" />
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
    </Stack>
  );
}

interface SaleRowProps {
  parcel: ParcelDetails;
  selection: Selection;
  startsOpen: boolean;
}

/** One line with what it takes to pack the parcel, which opens to all the rest. */
export function SaleRow({ parcel, selection, startsOpen }: SaleRowProps): ReactNode {
  const t = useTexts(salesTexts);
  const { number, line: units } = useTexts(orderTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const titleId = useId();
  // Only the seller closes it, so that it stays open when its parcel moves on.
  const [choice, setChoice] = useState<boolean>();
  if (startsOpen && choice === undefined) setChoice(true);
  const isOpen = choice ?? false;
  const { id, orderId, buyer, createdAt, deadline, lines } = parcel;
  const title = number(referenceOf(orderId));

  return (
    <section aria-labelledby={titleId} className={styles.sale}>
      <div className={styles.head}>
        <Selectable selection={selection} id={id} name={title}>
          <div>
            <h2 id={titleId}>{title}</h2>
            <Note>{t.soldTo(buyer?.username ?? deletedAccount, formatDateTime(createdAt))}</Note>
          </div>
        </Selectable>
        {!isOpen && (
          <ul className={styles.goods}>
            {lines
              .filter((line) => unitsLeft(line) > 0 || !isSale(parcel))
              .map((line) => (
                <li key={line.id}>
                  {units(
                    unitsLeft(line) || line.quantity,
                    isolated(`${titleWithVariant(line)} ${line.sku}`),
                  )}
                </li>
              ))}
          </ul>
        )}
        <Row className={styles.end}>
          {deadline?.kind === 'ship' && <Note>{t.shipBy(formatDate(deadline.at))}</Note>}
          <StatusBadge status={parcel.status} />
          {!isOpen && <ParcelActions parcel={parcel} only="ship" />}
          <IconButton
            label={t.details}
            aria-describedby={titleId}
            aria-expanded={isOpen}
            className={styles.toggle}
            onClick={() => setChoice(!isOpen)}
          >
            <ChevronDown />
          </IconButton>
        </Row>
      </div>
      {isOpen && <SaleDetails parcel={parcel} />}
    </section>
  );
}
