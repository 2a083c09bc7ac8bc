import type { ReactNode } from 'react';
import { Price } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { formatMoney, ore } from '@/lib/domain/money';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { isSale } from '@/lib/domain/orders/parcel-status';
import { parcelMoneyTexts } from '@/lib/i18n/en/parcel-money';
import { salesTexts } from '@/lib/i18n/en/sales';
import { useTexts } from '@/stores/shell/language';

/** How a parcel's price divides, and where the seller's share is. */
export function SaleFigures({
  parcel,
  isForStaff,
}: {
  parcel: ParcelDetails;
  isForStaff?: boolean;
}): ReactNode {
  const t = useTexts(salesTexts);
  const { refunded, shares } = useTexts(parcelMoneyTexts);
  const { subtotal, money, share } = parcel;
  const debt = ore(Math.max(0, -(share?.due ?? 0)));
  if (!isSale(parcel) && debt === 0) return null;
  const place = (['held', 'due', 'paid'] as const).find((name) => share && share[name] > 0);
  return (
    <div>
      <Facts>
        <Fact label={t.price}>{formatMoney(subtotal)}</Fact>
        {money.refunded > 0 && <Fact label={refunded}>−{formatMoney(money.refunded)}</Fact>}
        <Fact label={t.fee}>−{formatMoney(money.fee)}</Fact>
        <Fact label={isForStaff ? shares.sellers : t.proceeds}>
          <Price amount={money.proceeds} />
        </Fact>
        {debt > 0 && <Fact label={shares.debt}>{formatMoney(debt)}</Fact>}
        {place && <Fact label={shares.label}>{shares[place]}</Fact>}
      </Facts>
    </div>
  );
}
