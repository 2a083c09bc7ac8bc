import Stripe from 'stripe';
import type { FailureCode } from '@/lib/domain/failure';
import { LOW_BALANCE, NO_ANSWER, Setback } from '@/lib/domain/jobs/job';
import { ore } from '@/lib/domain/money';
import type { EntryKind } from '@/lib/domain/payments/ledger';
import type { Movement, PaymentState } from '@/lib/domain/payments/provider';
import { now } from '@/lib/domain/time';

// Stripe's objects and errors, in the market's words.

/** What `stateOf` and `movementsOfIntent` need to have been expanded. */
export const WITH_CHARGE = 'latest_charge.balance_transaction';

const DECLINES: Partial<Record<string, FailureCode>> = {
  insufficient_funds: 'card-insufficient-funds',
  expired_card: 'card-expired',
  incorrect_cvc: 'card-wrong-cvc',
  payment_intent_authentication_failure: 'payment-unconfirmed',
};

export function declineOf({
  code,
  decline_code,
}: {
  code?: string;
  decline_code?: string;
}): FailureCode {
  return DECLINES[decline_code ?? ''] ?? DECLINES[code ?? ''] ?? 'card-declined';
}

export function idOf(object: string | { id: string } | null): string {
  return typeof object === 'string' ? object : (object?.id ?? '');
}

function expanded<Resource>(object: string | Resource | null | undefined): Resource | undefined {
  return typeof object === 'string' ? undefined : (object ?? undefined);
}

export function stateOf(intent: Stripe.PaymentIntent): PaymentState {
  const { status, currency, last_payment_error: error } = intent;
  const details = expanded(intent.latest_charge)?.payment_method_details?.card;
  const card = { brand: details?.brand ?? 'card', last4: details?.last4 ?? '' };
  if (status === 'requires_capture')
    return { is: 'authorised', amount: intent.amount_capturable, currency, card };
  if (status === 'succeeded')
    return { is: 'captured', amount: intent.amount_received, currency, card };
  if (status === 'canceled') return { is: 'failed', why: 'payment-failed' };
  if (status === 'requires_payment_method' && error) return { is: 'failed', why: declineOf(error) };
  return { is: 'waiting', challenge: status === 'requires_action' ? intent.client_secret : null };
}

/** Without a time in seconds, it is dated when we hear of it. */
function movement(id: string, kind: EntryKind, amount: number, seconds?: number): Movement[] {
  const createdAt = seconds ? new Date(seconds * 1000).toISOString() : now();
  return amount === 0 ? [] : [{ id, kind, amount: ore(amount), createdAt }];
}

function feeOf({ id, fee, currency, created }: Stripe.BalanceTransaction): Movement[] {
  return currency === 'sek' ? movement(id, 'provider-fee', fee, created) : [];
}

export function movementsOfIntent(intent: Stripe.PaymentIntent): Movement[] {
  if (intent.status !== 'succeeded') return [];
  const transaction = expanded(expanded(intent.latest_charge)?.balance_transaction);
  return [
    ...movement(intent.id, 'charge', intent.amount_received, intent.created),
    ...(transaction ? feeOf(transaction) : []),
  ];
}

export function movementsOfRefund({ id, amount, created, status }: Stripe.Refund): Movement[] {
  const hasFailed = status === 'failed' || status === 'canceled';
  return [
    ...movement(id, 'repayment', amount, created),
    ...(hasFailed ? movement(`${id}:failed`, 'repayment-failed', amount) : []),
  ];
}

/** An inquiry takes no money, but stops the clock all the same, and one that is closed counts as won. */
export function movementsOfDispute(dispute: Stripe.Dispute): Movement[] {
  const { id, amount, created, status } = dispute;
  // One that was prevented may have been so by paying the buyer back.
  const hasTakenMoney = dispute.balance_transactions.some((taken) => taken.amount < 0);
  const isLost = status === 'lost' || (status === 'prevented' && hasTakenMoney);
  const isWon = !isLost && ['won', 'warning_closed', 'prevented'].includes(status);
  return [
    ...movement(id, 'chargeback', amount, created),
    ...dispute.balance_transactions.flatMap(feeOf),
    ...(isWon ? movement(`${id}:won`, 'chargeback-won', amount) : []),
    ...(isLost ? movement(`${id}:lost`, 'chargeback-lost', amount) : []),
  ];
}

export function movementsOfReversal({ id, amount, created }: Stripe.TransferReversal): Movement[] {
  return movement(id, 'reversal', amount, created);
}

/** None for a transfer that the shop did not make. */
export function movementsOfTransfer(transfer: Stripe.Transfer): Movement[] {
  const { id, amount, created, destination, metadata } = transfer;
  const parcelId = metadata.sammet_parcel;
  if (!parcelId) return [];
  return [
    ...movement(id, 'payout', amount, created),
    ...transfer.reversals.data.flatMap(movementsOfReversal),
  ].map((moved) => ({ ...moved, parcelId, payee: idOf(destination) }));
}

/** Only a refusal of the request itself is final. A wrong key or a busy Stripe can come right. */
export function toSetback(error: unknown): unknown {
  if (!(error instanceof Stripe.errors.StripeError)) return error;
  const { statusCode, code, rawType } = error;
  // 409 is an earlier attempt that is still under way.
  if (!statusCode || statusCode === 409) return new Setback(NO_ANSWER);
  if (code === 'balance_insufficient') return new Setback(LOW_BALANCE);
  const isFinal = [400, 402, 404].includes(statusCode) && rawType !== 'idempotency_error';
  return new Setback(code ?? `http-${statusCode}`, isFinal);
}
