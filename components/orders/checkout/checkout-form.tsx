import { Lock } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { AddressFields } from '@/components/account/address-fields';
import { TermsLinks } from '@/components/account/consent';
import { CartChanges } from '@/components/cart/cart-changes';
import { useMember } from '@/components/session/member-guard';
import { useAboutThisShop } from '@/components/support/about-this-shop';
import { Note } from '@/components/ui/content/text';
import { Alert, FailureAlert } from '@/components/ui/feedback/alert';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Columns, WithAside } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { useIsOnShow } from '@/components/ui/navigation/use-is-on-show';
import { useNavigate, usePrefetch } from '@/components/ui/navigation/use-navigate';
import { addressSchema, type AddressForm } from '@/lib/domain/account/address';
import type { Cart } from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import { formatMoney } from '@/lib/domain/money';
import { whyNotChargeable } from '@/lib/domain/payments/checkout';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { useCapabilities } from '@/stores/market/capabilities';
import { checkOut, checkoutAddress, keepCheckoutAddress } from '@/stores/orders/checkout';
import { preloadOrdering } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { useIsOffline } from '@/stores/shell/offline';
import type { CardReader } from './card-reader';
import { OrderSummary } from './order-summary';
import { PaymentPanel } from './payment-panel';

interface CheckoutFormProps {
  cart: Cart;
  /** Given the cart when payment starts, and null if it fails. */
  onPaying: (cart: Cart | null) => void;
}

export function CheckoutForm({ cart, onPaying }: CheckoutFormProps): ReactNode {
  const t = useTexts(checkoutTexts);
  const aboutThisShop = useAboutThisShop();
  const { provider = 'test-cards' } = useCapabilities();
  const hasGateway = provider !== 'test-cards';
  const obstacle = hasGateway ? whyNotChargeable(cart.total) : null;
  const navigate = useNavigate();
  const [reader, setReader] = useState<CardReader | null>(null);
  const [isPaid, setPaid] = useState(false);
  const payButton = useRef<HTMLButtonElement>(null);
  const isOnShow = useIsOnShow();
  const member = useMember();
  const [initial] = useState(() => checkoutAddress(member));
  const form = useForm({
    initial,
    validate: useValidator(addressSchema),
    onSubmit: pay,
    onChange: (address) => keepCheckoutAddress(member, address),
  });
  const isBusy = form.isPending || isPaid;
  const isOffline = useIsOffline();
  const prefetch = usePrefetch();
  // Fetched now, so that a line that drops while the buyer pays does not keep their order from them.
  useEffect(() => {
    prefetch('/orders');
    preloadOrdering();
  }, [prefetch]);

  async function pay(address: AddressForm): Promise<void> {
    if (!reader) return;
    onPaying(cart);
    // Enter in a field also pays, and on a phone the button and its errors are then far below.
    payButton.current?.scrollIntoView({ block: 'nearest' });
    try {
      await checkOut({ buyer: member, cart, address, readCard: reader.read, hasGateway });
    } catch (error) {
      // The error area is gone if the buyer has left, and an empty cart takes it away.
      const isEmpty = error instanceof Failure && error.code === 'cart-empty';
      if (isEmpty || !isOnShow()) showFailure(error);
      onPaying(null);
      throw error;
    }

    setPaid(true);
    if (isOnShow()) navigate('/orders?success=true', 'replace');
    else showNotice(t.placedMeanwhile);
  }

  const summary = (
    <OrderSummary cart={cart}>
      <CartChanges cart={cart} />
      {obstacle && !cart.hasChanges ? (
        <FailureAlert failure={new Failure(obstacle)} />
      ) : (
        <FormAlert />
      )}
      {isPaid && isOffline && <Alert tone="green">{t.placedMeanwhile}</Alert>}
      <SubmitButton
        ref={payButton}
        size="large"
        disabled={!reader || isBusy || cart.hasChanges || obstacle !== null}
      >
        <Lock />
        {isBusy ? t.processing : t.pay(formatMoney(cart.total))}
      </SubmitButton>
      <TermsLinks />
      <Note>{aboutThisShop}</Note>
    </OrderSummary>
  );

  return (
    <Form form={form}>
      <WithAside aside={summary}>
        <Panel title={t.shipping}>
          <AddressFields />
        </Panel>
        <Panel title={t.privacy.title} tone="sunken">
          <Columns>
            <Note>
              <strong>{t.privacy.sees}</strong> {t.privacy.seen}
            </Note>
            <Note>
              <strong>{t.privacy.seesNot}</strong> {t.privacy.unseen}
            </Note>
          </Columns>
        </Panel>
        <PaymentPanel onReady={setReader} />
      </WithAside>
    </Form>
  );
}
