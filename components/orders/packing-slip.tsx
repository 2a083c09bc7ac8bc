import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Divider, Panel } from '@/components/ui/layout/panel';
import { referenceOf } from '@/lib/domain/reference';
import { salesTexts } from '@/lib/i18n/en/sales';
import { formatDate } from '@/lib/i18n/format';
import { withQuery } from '@/lib/routing/routes';
import { useSale } from '@/stores/orders/orders';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { AddressLines } from './address-lines';
import styles from './packing-slip.module.css';

/** Names neither the goods, the seller nor the shop. */
export function PackingSlip({ parcelId }: { parcelId: string }): ReactNode {
  const { slip: t, shipTo } = useTexts(salesTexts);
  const tab = useQueryParams().get('tab');
  return (
    <Page title={t.title} width="narrow">
      <Loaded from={useSale({ parcelId })}>
        {(parcel) =>
          parcel?.shipTo ? (
            <Panel title={shipTo} className={styles.slip}>
              <AddressLines to={parcel.shipTo} />
              <Divider />
              <Facts>
                <Fact label={t.reference}>{referenceOf(parcel.orderId)}</Fact>
                <Fact label={t.date}>{formatDate(parcel.createdAt)}</Fact>
                <Fact label={t.contents}>
                  {t.items(
                    parcel.lines.reduce(
                      (count, line) => count + line.quantity - line.refundedQuantity,
                      0,
                    ),
                  )}
                </Fact>
              </Facts>
            </Panel>
          ) : (
            <Note>{t.notFound}</Note>
          )
        }
      </Loaded>
      <Row>
        <Button variant="primary" onClick={() => print()}>
          <Printer />
          {t.print}
        </Button>
        <ButtonLink href={withQuery('/sales', { tab })}>{t.back}</ButtonLink>
      </Row>
    </Page>
  );
}
