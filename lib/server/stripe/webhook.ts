import Stripe from 'stripe';
import { Failure } from '@/lib/domain/failure';
import type { GatewayNews } from '@/lib/market/payments/gateway-news';
import { idOf } from './translate';

function verify(body: Buffer, signature: string, secrets: string[]): Stripe.Event {
  for (const secret of secrets) {
    try {
      return Stripe.webhooks.constructEvent(body, signature, secret);
    } catch {
      // It may be the next endpoint's.
    }
  }
  throw new Failure('bad-request', { problem: 'bad-signature' });
}

/** Refuses what Stripe has not signed within five minutes. Null for an event that is of no concern. */
export function readWebhook(
  body: Buffer,
  signature: string,
  secrets: string[],
): GatewayNews | null {
  const event = verify(body, signature, secrets);
  switch (event.type) {
    case 'payment_intent.amount_capturable_updated':
    case 'payment_intent.payment_failed':
    case 'payment_intent.canceled':
      return { about: 'checkout', checkoutId: event.data.object.metadata.sammet_order ?? '' };
    case 'payment_intent.succeeded':
      return { about: 'payment', reference: event.data.object.id };
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
    case 'charge.dispute.created':
    case 'charge.dispute.closed':
      return { about: 'payment', reference: idOf(event.data.object.payment_intent) };
    case 'account.updated':
      return { about: 'payee', reference: event.data.object.id };
    default:
      return null;
  }
}
