import { Failure, type FailureCode } from '@/lib/domain/failure';
import type { CardSummary } from '@/lib/domain/orders/order';
import { tidyLine, visibleText } from '@/lib/domain/text';

export interface CardEntry {
  number: string;
  expiry: string;
  cvc: string;
}

export const SUCCESSFUL_CARD = '4242 4242 4242 4242';
export const DECLINED_CARD = '4000 0000 0000 0002';

const ACCEPTED = new Map([
  ['4242424242424242', 'visa'],
  ['5555555555554444', 'mastercard'],
]);

const REFUSED = new Map<string, FailureCode>([
  ['4000000000000002', 'card-declined'],
  ['4000000000009995', 'card-insufficient-funds'],
  ['4000000000000069', 'card-expired'],
  ['4000000000000127', 'card-wrong-cvc'],
]);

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

/** Answers as Stripe's test mode does, and refuses every real card number. */
export function chargeTestCard(entry: CardEntry, today: Date): CardSummary {
  const digits = visibleText(entry.number).replace(/[\s-]/g, '');
  const brand = ACCEPTED.get(digits);
  if (!brand) throw new Failure(REFUSED.get(digits) ?? 'card-not-test');
  checkExpiry(entry.expiry, today);
  if (!/^\d{3}$/.test(tidyLine(entry.cvc))) throw new Failure('card-bad-cvc');
  return { brand, last4: digits.slice(-4) };
}
