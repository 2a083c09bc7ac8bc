import type { ReactNode } from 'react';
import { Price } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import type { Cart } from '@/lib/domain/cart/cart';
import { formatMoney } from '@/lib/domain/money';
import { cartTexts } from '@/lib/i18n/en/cart';
import { useTexts } from '@/stores/shell/language';

export function CartTotals({ cart, tax }: { cart: Cart; tax: string }): ReactNode {
  const t = useTexts(cartTexts);
  return (
    <Facts>
      <Fact label={t.subtotal(cart.itemCount)}>{formatMoney(cart.total)}</Fact>
      <Fact label={t.shipping}>{t.free}</Fact>
      <Fact label={t.tax}>{tax}</Fact>
      <Fact label={t.total} isTotal>
        <Price amount={cart.total} />
      </Fact>
    </Facts>
  );
}
