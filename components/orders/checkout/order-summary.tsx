import type { ReactNode } from 'react';
import { LineChange } from '@/components/cart/cart-changes';
import { CartTotals } from '@/components/cart/cart-totals';
import { VariantNote } from '@/components/catalog/variant-note';
import { ButtonLink } from '@/components/ui/controls/button';
import { DividedList } from '@/components/ui/layout/list';
import { Divider, Panel } from '@/components/ui/layout/panel';
import { isLost, type Cart } from '@/lib/domain/cart/cart';
import { lineTotal } from '@/lib/domain/money';
import { isolated } from '@/lib/domain/text';
import { cartTexts } from '@/lib/i18n/en/cart';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { useTexts } from '@/stores/shell/language';
import { LineSummary } from '../line-summary';

export function OrderSummary({ cart, children }: { cart: Cart; children: ReactNode }): ReactNode {
  const t = useTexts(checkoutTexts);
  const { summary, removedListing } = useTexts(cartTexts);
  const edit = (
    <ButtonLink href="/cart" variant="quiet" size="small">
      {t.editCart}
    </ButtonLink>
  );
  return (
    <Panel title={summary} aside={edit}>
      <DividedList>
        {cart.items.map((item) => (
          <li key={item.id}>
            <LineSummary
              picture={item.product?.image ?? null}
              title={
                <span>
                  {t.line(isolated(item.product?.title ?? removedListing), item.quantity)}
                </span>
              }
              total={isLost(item) ? null : lineTotal(item)}
            >
              {item.product && <VariantNote of={item.product} />}
              <LineChange item={item} />
            </LineSummary>
          </li>
        ))}
      </DividedList>
      <Divider />
      <CartTotals cart={cart} tax={t.taxIncluded} />
      {children}
    </Panel>
  );
}
