import type { ShippingAddress } from '../account/address';
import type { AgreedItem } from '../cart/cart';
import type { FailureCode } from '../failure';
import { ore, type Ore } from '../money';
import type { CardSummary } from '../orders/order';
import { HOUR, MINUTE, type Instant } from '../time';
import type { ProviderName } from './provider';

/** A payment at a gateway that has yet to end in an order or a release. Its id becomes the order's. */
export interface Checkout {
  id: string;
  buyerId: string;
  provider: ProviderName;
  reference: string;
  amount: Ore;
  address: ShippingAddress;
  agreed: AgreedItem[];
  /** Why there will be no order. Once set, all that remains is to release the payment. */
  failure: FailureCode | null;
  createdAt: Instant;
}

/** What a card field gives. */
export interface EnteredCard {
  summary: CardSummary;
  atGateway?: {
    paymentMethodId: string;
    /** Shows the bank's question, and ends when the buyer has answered or given up. */
    answerChallenge: (challenge: string) => Promise<unknown>;
  };
}

export type CheckoutOutcome =
  | { is: 'placed'; orderId: string }
  | { is: 'waiting'; checkoutId: string; challenge: string | null }
  | { is: 'refused'; why: FailureCode };

/** How long a buyer has to answer their bank. */
export const CHECKOUT_LIFE = 30 * MINUTE;

/** Trying out stolen cards takes many attempts, and an honest buyer few. */
export const DECLINES = { most: 5, within: HOUR };

/** What Stripe can charge at once. */
export const CHARGEABLE = { least: ore(300), most: ore(99_999_999) };

export function whyNotChargeable(amount: Ore): FailureCode | null {
  if (amount < CHARGEABLE.least) return 'amount-small';
  return amount > CHARGEABLE.most ? 'amount-large' : null;
}
