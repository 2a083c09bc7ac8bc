import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Stack } from '@/components/ui/layout/layout';
import { formatMoney } from '@/lib/domain/money';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { isVatPercent, vatByRate } from '@/lib/domain/orders/vat';
import { cardTexts } from '@/lib/i18n/en/card';
import { orderTexts } from '@/lib/i18n/en/orders';
import { useTexts } from '@/stores/shell/language';

/** Who sold the parcel, and its VAT by rate or the reason why it shows none. */
export function VatFacts({
  parcel: { business, lines, money },
}: {
  parcel: ParcelDetails;
}): ReactNode {
  const t = useTexts(orderTexts).vat;
  const { business: named } = useTexts(cardTexts);
  const rows = vatByRate(lines, money.refunded);
  const withoutRate = lines[0]?.sellerType === 'business' ? t.unrecorded : t.privateSale;
  return (
    <Stack gap={1}>
      {business && (
        <Note>
          {t.soldBy(named(business.name, business.organisationNumber))}
          {business.address && `, ${business.address}`}
        </Note>
      )}
      {rows.map(({ rate, gross, vat, vatRefunded }) =>
        isVatPercent(rate) ? (
          <Facts key={rate}>
            <Fact label={t.included(rate, formatMoney(gross))}>{formatMoney(vat)}</Fact>
            {vatRefunded > 0 && <Fact label={t.refunded(rate)}>{formatMoney(vatRefunded)}</Fact>}
          </Facts>
        ) : (
          <Note key={rate}>{rate ? t[rate](formatMoney(gross)) : withoutRate}</Note>
        ),
      )}
    </Stack>
  );
}
