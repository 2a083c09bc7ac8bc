import { CardElement, Elements } from '@stripe/react-stripe-js';
import type { Stripe } from '@stripe/stripe-js';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { Spinner } from '@/components/ui/feedback/loaded';
import { FieldGroup } from '@/components/ui/forms/choice';
import { Failure, toFailure } from '@/lib/domain/failure';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { commonTexts } from '@/lib/i18n/en/common';
import { connectToStripe, readStripeCard } from '@/lib/payments/stripe';
import { usePreferences } from '@/stores/discretion/preferences';
import { useTexts } from '@/stores/shell/language';
import styles from './card-field.module.css';
import type { CardFieldProps } from './card-reader';

type CardFrameProps = CardFieldProps & { stripe: Stripe; onLoadError: () => void };

function CardFrame({ stripe, onReady, onLoadError }: CardFrameProps): ReactNode {
  const t = useTexts(checkoutTexts);
  const locale = usePreferences(({ language }) => language);
  // Stripe's frame cannot see the page's styles.
  const [options] = useState(() => ({
    hidePostalCode: true,
    // Link would offer to keep the card and the buyer's address with Stripe.
    disableLink: true,
    style: { base: { fontSize: '16px', color: getComputedStyle(document.body).color } },
  }));
  return (
    <Elements stripe={stripe} options={{ locale }}>
      <FieldGroup label={t.cardDetails}>
        <CardElement
          className={styles.stripe}
          options={options}
          onReady={(card) => onReady({ read: () => readStripeCard(stripe, card) })}
          onLoadError={onLoadError}
        />
      </FieldGroup>
    </Elements>
  );
}

export function StripeCardField({
  publishableKey,
  onReady,
}: CardFieldProps & { publishableKey: string }): ReactNode {
  const { tryAgain } = useTexts(commonTexts);
  const [state, setState] = useState<{ stripe?: Stripe; failure?: Failure }>({});
  const isConnecting = !state.stripe && !state.failure;

  useEffect(() => {
    if (!isConnecting) return;
    connectToStripe(publishableKey, usePreferences.getState().language).then(
      (stripe) => setState({ stripe }),
      (error: unknown) => setState({ failure: toFailure(error) }),
    );
  }, [isConnecting, publishableKey]);

  const giveUp = (): void => setState({ failure: new Failure('payment-unavailable') });
  if (state.stripe)
    return <CardFrame stripe={state.stripe} onReady={onReady} onLoadError={giveUp} />;
  if (isConnecting) return <Spinner />;
  const retry = (
    <Button size="small" onClick={() => setState({})}>
      {tryAgain}
    </Button>
  );
  return <FailureAlert failure={state.failure} action={retry} />;
}
