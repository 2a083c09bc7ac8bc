'use client';

import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { WithAside } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import type { Cart } from '@/lib/domain/cart/cart';
import { cartTexts } from '@/lib/i18n/en/cart';
import { loginPath } from '@/lib/routing/routes';
import { useCart } from '@/stores/cart/cart';
import { useToken } from '@/stores/session/tokens';
import { useTexts } from '@/stores/shell/language';
import { dismissNotice } from '@/stores/shell/notices';
import { CartChanges } from './cart-changes';
import { CartLine } from './cart-line';
import { CartTotals } from './cart-totals';

function Summary({ cart }: { cart: Cart }): ReactNode {
  const t = useTexts(cartTexts);
  const navigate = useNavigate();
  const isGuest = useToken() === null;

  function proceed(): void {
    dismissNotice();
    navigate(isGuest ? loginPath('/checkout') : '/checkout');
  }

  return (
    <Panel title={t.summary}>
      <CartTotals cart={cart} tax={t.taxLater} />
      <Button variant="primary" size="large" onClick={proceed}>
        {t.checkout}
      </Button>
      <ButtonLink href="/products" variant="quiet">
        {t.continueShopping}
      </ButtonLink>
    </Panel>
  );
}

export function CartScreen(): ReactNode {
  const t = useTexts(cartTexts);
  return (
    <Page title={t.title}>
      <Loaded from={useCart()}>
        {(cart) =>
          cart.items.length === 0 ? (
            <EmptyState icon={ShoppingBag} {...t.empty}>
              <ButtonLink href="/products" variant="primary">
                {t.continueShopping}
              </ButtonLink>
            </EmptyState>
          ) : (
            <WithAside aside={<Summary cart={cart} />}>
              <CartChanges cart={cart} />
              <DividedList>
                {cart.items.map((item) => (
                  <CartLine key={item.id} item={item} />
                ))}
              </DividedList>
            </WithAside>
          )
        }
      </Loaded>
    </Page>
  );
}
