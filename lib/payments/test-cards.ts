import { Failure, type FailureCode } from '@/lib/domain/failure';
import type { Ore } from '@/lib/domain/money';
import type { CardSummary } from '@/lib/domain/orders/order';
import type { EntryKind } from '@/lib/domain/payments/ledger';
import type { Instruction, Movement, PaymentProvider } from '@/lib/domain/payments/provider';
import { tidyLine, visibleText } from '@/lib/domain/text';
import { now } from '@/lib/domain/time';

export interface CardEntry {
  number: string;
  expiry: string;
  cvc: string;
}

export const SUCCESSFUL_CARD = '4242 4242 4242 4242';
export const DECLINED_CARD = '4000 0000 0000 0002';

/** They answer as in Stripe's test mode. */
const CARDS: { number: string; brand: string; refusal?: FailureCode }[] = [
  { number: '4242424242424242', brand: 'visa' },
  { number: '5555555555554444', brand: 'mastercard' },
  { number: '4000000000000002', brand: 'visa', refusal: 'card-declined' },
  { number: '4000000000009995', brand: 'visa', refusal: 'card-insufficient-funds' },
  { number: '4000000000000069', brand: 'visa', refusal: 'card-expired' },
  { number: '4000000000000127', brand: 'visa', refusal: 'card-wrong-cvc' },
];

export function successfulEntry(today: Date): CardEntry {
  return { number: SUCCESSFUL_CARD, expiry: `12/${(today.getFullYear() + 3) % 100}`, cvc: '123' };
}

function checkExpiry(expiry: string, today: Date): void {
  const match = /^(0?[1-9]|1[0-2])[/.-]?(?:20)?(\d\d)$/.exec(
    visibleText(expiry).replace(/\s/g, ''),
  );
  if (!match) throw new Failure('card-bad-expiry');
  const firstDayAfter = new Date(2000 + Number(match[2]), Number(match[1]), 1);
  if (firstDayAfter <= today) throw new Failure('card-expired');
}

/** In the page, so that a real card's number is refused without being sent anywhere. */
export function readTestCard(entry: CardEntry, today: Date): CardSummary {
  const digits = visibleText(entry.number).replace(/[\s-]/g, '');
  const card = CARDS.find(({ number }) => number === digits);
  if (!card) throw new Failure('card-not-test');
  checkExpiry(entry.expiry, today);
  if (!/^\d{3}$/.test(tidyLine(entry.cvc))) throw new Failure('card-bad-cvc');
  return { brand: card.brand, last4: digits.slice(-4) };
}

function requireAccepted({ brand, last4 }: CardSummary): void {
  const card = CARDS.find((known) => known.brand === brand && known.number.endsWith(last4));
  if (!card || card.refusal) throw new Failure(card?.refusal ?? 'card-not-test');
}

/** With null for the card, none is looked at. */
export function chargeTestCard(card: CardSummary | null, amount: Ore, id: string): Movement {
  if (card) requireAccepted(card);
  return { id, kind: 'charge', amount, createdAt: now() };
}

function moving(kind: EntryKind) {
  return async ({
    key,
    amount,
    parcelId,
  }: Instruction & { parcelId?: string }): Promise<Movement[]> => [
    { id: key, kind, amount, createdAt: now(), parcelId },
  ];
}

/** Does at once whatever it is told, and no money moves. */
export const TEST_CARDS: PaymentProvider = {
  name: 'test-cards',
  listMovements: async () => [],
  refund: moving('repayment'),
  payOut: moving('payout'),
  reverse: moving('reversal'),
};
