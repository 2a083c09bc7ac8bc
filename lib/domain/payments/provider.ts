import type { FailureCode } from '../failure';
import type { Ore } from '../money';
import type { CardSummary } from '../orders/order';
import type { Instant } from '../time';
import type { EntryKind } from './ledger';

/** Stripe's test mode has a name of its own, so that live keys never pay for its orders. */
export const PROVIDER_NAMES = ['test-cards', 'stripe-test', 'stripe'] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

/**
 * Money that a provider has moved. It becomes the ledger's entry of the same id. The outcome of a
 * chargeback has the chargeback's id, with `:won` or `:lost`.
 */
export interface Movement {
  id: string;
  kind: EntryKind;
  amount: Ore;
  createdAt: Instant;
  parcelId?: string;
  payee?: string;
}

/** An order's payment, by our name for it and the provider's. */
export interface PaymentRef {
  orderId: string;
  reference: string;
}

/** Given twice with the same `key`, it is carried out once. */
export interface Instruction extends PaymentRef {
  key: string;
  amount: Ore;
}

/** What the market needs to settle an order that has been paid. A failure is a `Setback`. */
export interface PaymentProvider {
  name: ProviderName;
  listMovements(payment: PaymentRef): Promise<Movement[]>;
  refund(instruction: Instruction): Promise<Movement[]>;
  payOut(instruction: Instruction & { parcelId: string; payee?: string }): Promise<Movement[]>;
  /** Takes back up to `amount` of what has been paid out for the parcel. */
  reverse(instruction: Instruction & { parcelId: string }): Promise<Movement[]>;
}

export type PaymentState =
  /** `challenge` lets the buyer's browser run 3-D Secure. */
  | { is: 'waiting'; challenge: string | null }
  | { is: 'authorised' | 'captured'; amount: number; currency: string; card: CardSummary }
  | { is: 'failed'; why: FailureCode };

/** A provider outside the shop, where a payment takes several steps and a seller needs an account. */
export interface Gateway extends PaymentProvider {
  publishableKey: string;
  /** Whether the provider has cleared the shop's own account. */
  takesPayments(): Promise<boolean>;
  /** Makes a payment that no card is tied to yet, and gives its reference. */
  open(orderId: string, amount: Ore): Promise<string>;
  authorise(reference: string, paymentMethodId: string): Promise<PaymentState>;
  inspect(reference: string): Promise<PaymentState>;
  /** These two do what the payment's state still allows, and give the state that it ends in. */
  capture(reference: string, key: string): Promise<PaymentState>;
  release(reference: string, key: string): Promise<PaymentState>;
  /** All that has moved for this shop's payments. Only some movements name their order. */
  listAllMovements(since: Instant): AsyncIterable<Movement & Partial<PaymentRef>>;
  openPayee(): Promise<string>;
  isPayeeReady(payee: string): Promise<boolean>;
  /** Where the seller gives or changes their bank details. It works once. */
  linkForPayee(payee: string, returnUrl: string): Promise<string>;
}

/** A seller's account with a gateway. */
export interface Payee {
  accountId: string;
  provider: ProviderName;
  reference: string;
  isReady: boolean;
}
