import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Divider, Panel } from '@/components/ui/layout/panel';
import { deskTabOf } from '@/lib/domain/orders/desk-tabs';
import { type ParcelDetails, unitsLeft } from '@/lib/domain/orders/order';
import { isSale } from '@/lib/domain/orders/parcel-status';
import { referenceOf } from '@/lib/domain/reference';
import { salesTexts } from '@/lib/i18n/en/sales';
import { formatDate } from '@/lib/i18n/format';
import { withQuery } from '@/lib/routing/routes';
import { useChosenSales } from '@/stores/orders/orders';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { AddressLines } from '../address-lines';
import { PickList } from './pick-list';
import styles from './print-view.module.css';

/** Names neither the goods, the seller nor the shop. */
function PackingSlip({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const { slip: t, shipTo } = useTexts(salesTexts);
  return (
    <Panel title={shipTo} className={styles.slip}>
      {parcel.shipTo && <AddressLines to={parcel.shipTo} />}
      <Divider />
      <Facts>
        <Fact label={t.reference}>{referenceOf(parcel.orderId)}</Fact>
        <Fact label={t.date}>{formatDate(parcel.createdAt)}</Fact>
        <Fact label={t.contents}>
          {t.items(parcel.lines.reduce((count, line) => count + unitsLeft(line), 0))}
        </Fact>
      </Facts>
    </Panel>
  );
}

export type PrintKind = 'slip' | 'pick';

/** Packing slips, one to a page, or the pick list. They are for the parcels that are still to be shipped. */
export function PrintView({
  kind,
  parcelIds,
}: {
  kind: PrintKind;
  parcelIds: string[];
}): ReactNode {
  const { slip: t, pickList, shipMany } = useTexts(salesTexts);
  const tab = useQueryParams().get('tab');
  const sales = useChosenSales({ parcelIds });
  // A slip that is asked for by itself may be a second copy.
  const isCopy = kind === 'slip' && parcelIds.length === 1;
  const parcels =
    sales.data?.filter(
      (parcel) => parcel.shipTo && (isCopy ? isSale(parcel) : deskTabOf(parcel) === 'toShip'),
    ) ?? [];
  const slipTitle = parcelIds.length > 1 ? t.titleOfMany : t.title;
  return (
    <Page
      title={kind === 'pick' ? pickList.title : slipTitle}
      width={kind === 'pick' ? 'medium' : 'narrow'}
    >
      <Row className={styles.tools}>
        <Button variant="primary" disabled={parcels.length === 0} onClick={() => print()}>
          <Printer />
          {t.print}
        </Button>
        <ButtonLink href={withQuery('/sales', { tab })}>{t.back}</ButtonLink>
        {sales.data && parcels.length > 0 && parcels.length < parcelIds.length && (
          <Note>{t.leftOut(parcelIds.length - parcels.length)}</Note>
        )}
      </Row>
      <Loaded from={sales}>
        {() => {
          if (parcels.length === 0) return <Note>{isCopy ? t.notFound : shipMany.none}</Note>;
          if (kind === 'pick') return <PickList parcels={parcels} />;
          return (
            <div className={styles.slips}>
              {parcels.map((parcel) => (
                <PackingSlip key={parcel.id} parcel={parcel} />
              ))}
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
