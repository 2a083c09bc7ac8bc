'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { ConsentPanel } from '@/components/account/consent';
import { Loaded, Spinner } from '@/components/ui/feedback/loaded';
import { Page } from '@/components/ui/layout/page';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import type { Cart } from '@/lib/domain/cart/cart';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { useCart } from '@/stores/cart/cart';
import { useTexts } from '@/stores/shell/language';
import { CheckoutForm } from './checkout-form';

export function CheckoutScreen(): ReactNode {
  const t = useTexts(checkoutTexts);
  const navigate = useNavigate();
  const live = useCart();
  // Paying empties the cart, which must neither blank the summary nor send the buyer to /cart.
  const [beingPaid, setBeingPaid] = useState<Cart | null>(null);
  const cart = beingPaid ?? live.data;
  const isEmpty = cart?.items.length === 0;

  useEffect(() => {
    if (isEmpty) navigate('/cart', 'replace');
  }, [isEmpty, navigate]);

  function track(paying: Cart | null): void {
    setBeingPaid(paying);
    // A refusal may be over a change that this tab never heard of.
    if (!paying) live.retry();
  }

  return (
    <Page title={t.title}>
      <ConsentPanel />
      <Loaded from={{ ...live, data: cart }}>
        {(shown) => (isEmpty ? <Spinner /> : <CheckoutForm cart={shown} onPaying={track} />)}
      </Loaded>
    </Page>
  );
}
