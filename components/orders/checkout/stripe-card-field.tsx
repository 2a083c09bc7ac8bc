import { CardElement, Elements } from '@stripe/react-stripe-js';
import type { Stripe } from '@stripe/stripe-js';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { Spinner } from '@/components/ui/feedback/loaded';
import { FieldGroup } from '@/components/ui/forms/choice';
import { toFailure, type Failure } from '@/lib/domain/failure';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { commonTexts } from '@/lib/i18n/en/common';
import { checkCard, connectToStripe } from '@/lib/payments/stripe';
import { STRIPE_KEY } from '@/lib/settings';
import { useTexts } from '@/stores/shell/language';
import styles from './card-field.module.css';
import type { CardFieldProps } from './card-reader';

function CardFrame({ stripe, onReady }: CardFieldProps & { stripe: Stripe }): ReactNode {
  const t = useTexts(checkoutTexts);
  // Stripe's frame cannot see the page's styles.
  const [options] = useState(() => ({
    hidePostalCode: true,
    style: { base: { fontSize: '16px', color: getComputedStyle(document.body).color } },
  }));
  return (
    <Elements stripe={stripe}>
      <FieldGroup label={t.cardDetails}>
        <CardElement
          className={styles.stripe}
          options={options}
          onReady={(card) => onReady({ read: () => checkCard(stripe, card) })}
        />
      </FieldGroup>
    </Elements>
  );
}

export function StripeCardField({ onReady }: CardFieldProps): ReactNode {
  const { tryAgain } = useTexts(commonTexts);
  const [state, setState] = useState<{ stripe?: Stripe; failure?: Failure }>({});
  const isConnecting = !state.stripe && !state.failure;

  useEffect(() => {
    if (!isConnecting) return;
    connectToStripe(STRIPE_KEY).then(
      (stripe) => setState({ stripe }),
      (error: unknown) => setState({ failure: toFailure(error) }),
    );
  }, [isConnecting]);

  if (state.stripe) return <CardFrame stripe={state.stripe} onReady={onReady} />;
  if (isConnecting) return <Spinner />;
  const retry = (
    <Button size="small" onClick={() => setState({})}>
      {tryAgain}
    </Button>
  );
  return <FailureAlert failure={state.failure} action={retry} />;
}
