import type { Stripe, StripeCardElement } from '@stripe/stripe-js';
// The package's main entry contacts Stripe as soon as it is imported.
import { loadStripe } from '@stripe/stripe-js/pure';
import type { Language } from '@/lib/domain/discretion/preferences';
import { Failure } from '@/lib/domain/failure';
import type { EnteredCard } from '@/lib/domain/payments/checkout';

/** The release must be the one that the installed @stripe/stripe-js expects. */
const SCRIPT_URL = 'https://js.stripe.com/endive/stripe.js?advancedFraudSignals=false';
const LOAD_TIMEOUT = 15_000;

/** Left to itself, `loadStripe` has no time-out and can stay pending after a failed load. */
function insertScript(): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    const timer = setTimeout(giveUp, LOAD_TIMEOUT);
    function giveUp(): void {
      clearTimeout(timer);
      script.remove();
      console.error('Failed to load Stripe.js');
      reject(new Failure('payment-unavailable'));
    }
    script.onerror = giveUp;
    script.onload = () => {
      if (!window.Stripe) return giveUp();
      clearTimeout(timer);
      resolve();
    };
    script.src = SCRIPT_URL;
    document.head.append(script);
  });
}

export async function connectToStripe(publishableKey: string, locale: Language): Promise<Stripe> {
  if (!window.Stripe) await insertScript();
  const stripe = await loadStripe(publishableKey, { locale });
  if (!stripe) throw new Failure('payment-unavailable');
  return stripe;
}

/** Hands the card to Stripe, which checks its form. A decline only comes when a server charges it. */
export async function readStripeCard(
  stripe: Stripe,
  card: StripeCardElement,
): Promise<EnteredCard> {
  const { error, paymentMethod } = await stripe.createPaymentMethod({ type: 'card', card });
  if (!paymentMethod?.card) throw new Failure('card-refused', { text: error?.message });
  return {
    summary: { brand: paymentMethod.card.brand, last4: paymentMethod.card.last4 },
    atGateway: {
      paymentMethodId: paymentMethod.id,
      answerChallenge: (clientSecret) => stripe.handleNextAction({ clientSecret }),
    },
  };
}
