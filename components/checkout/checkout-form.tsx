import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AddressFields, savedAddressValues } from '@/components/account/address-fields';
import { CartChanges } from '@/components/cart/cart-changes';
import { useMember } from '@/components/shell/member-guard';
import { FailureAlert } from '@/components/ui/alert';
import { Form, SubmitButton } from '@/components/ui/form';
import { WithAside } from '@/components/ui/layout';
import { lazyPart } from '@/components/ui/lazy-part';
import { Panel } from '@/components/ui/panel';
import { Note } from '@/components/ui/text';
import { useNavigate } from '@/components/ui/use-navigate';
import { useSchemaForm } from '@/components/ui/use-schema-form';
import { addressSchema, type AddressForm } from '@/lib/domain/address-form';
import type { Cart } from '@/lib/domain/cart';
import { Failure } from '@/lib/domain/failure';
import { formatMoney } from '@/lib/domain/money';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { commonTexts } from '@/lib/i18n/en/common';
import { DECLINED_CARD, SUCCESSFUL_CARD } from '@/lib/payments/test-cards';
import { STRIPE_KEY } from '@/lib/settings';
import { DURATIONS, wait } from '@/lib/timing';
import { placeOrder } from '@/stores/checkout';
import { useTexts } from '@/stores/language';
import { showFailure } from '@/stores/notices';
import type { CardReader } from './card-reader';
import { DemoCardField } from './demo-card-field';
import { OrderSummary } from './order-summary';

const CardField = STRIPE_KEY
  ? lazyPart(async () => (await import('./stripe-card-field')).StripeCardField)
  : DemoCardField;

interface CheckoutFormProps {
  cart: Cart;
  /** Given the cart when payment starts, and null if it fails. */
  onPaying: (cart: Cart | null) => void;
}

export function CheckoutForm({ cart, onPaying }: CheckoutFormProps): ReactNode {
  const t = useTexts(checkoutTexts);
  const { browserOnly } = useTexts(commonTexts);
  const navigate = useNavigate();
  const [reader, setReader] = useState<CardReader | null>(null);
  const [isPaid, setPaid] = useState(false);
  const form = useSchemaForm(addressSchema, pay, savedAddressValues(useMember()));
  const isBusy = form.isPending || isPaid;

  async function pay(address: AddressForm): Promise<void> {
    if (!reader) return;
    onPaying(cart);
    try {
      const [card] = await Promise.all([reader.read(), wait(DURATIONS.payment)]);
      await placeOrder({ address, card, agreed: cart.items });
    } catch (error) {
      // An empty cart takes this form away, and its error area with it.
      if (error instanceof Failure && error.code === 'cart-empty') showFailure(error);
      onPaying(null);
      throw error;
    }
    setPaid(true);
    navigate('/orders?success=true', 'replace');
  }

  const summary = (
    <OrderSummary cart={cart}>
      <CartChanges cart={cart} />
      <FailureAlert failure={form.failure} />
      <SubmitButton size="large" disabled={!reader || isBusy || cart.hasChanges}>
        <Lock />
        {isBusy ? t.processing : t.pay(formatMoney(cart.total))}
      </SubmitButton>
      <Note>{browserOnly}</Note>
    </OrderSummary>
  );

  return (
    <Form onSubmit={form.submit}>
      <WithAside aside={summary}>
        <Panel title={t.shipping}>
          <AddressFields form={form} />
        </Panel>
        <Panel title={t.payment}>
          <CardField onReady={setReader} />
          <Note>{t.testCardHint(SUCCESSFUL_CARD, DECLINED_CARD)}</Note>
        </Panel>
      </WithAside>
    </Form>
  );
}
