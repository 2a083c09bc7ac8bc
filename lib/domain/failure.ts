export type FailureCode =
  | 'unexpected'
  | 'invalid-input'
  | 'unknown-operation'
  | 'list-full'
  | 'offline'
  | 'bad-request'
  | 'too-large'
  | 'foreign-origin'
  | 'too-many-requests'
  | 'command-only'
  | 'photos-full'
  | 'storage-full'
  | 'storage-blocked'
  | 'storage-interrupted'
  | 'outdated-tab'
  | 'insecure-context'
  | 'signed-out'
  | 'invalid-login'
  | 'email-taken'
  | 'username-taken'
  | 'listing-not-found'
  | 'listing-sold'
  | 'own-listing'
  | 'listing-changed'
  | 'edit-conflict'
  | 'seller-blocked'
  | 'cannot-buy'
  | 'stars-only'
  | 'counter-doubtful'
  | 'stock-limit'
  | 'cart-empty'
  | 'cart-changed'
  | 'card-not-test'
  | 'card-declined'
  | 'card-insufficient-funds'
  | 'card-expired'
  | 'card-wrong-cvc'
  | 'card-bad-expiry'
  | 'card-bad-cvc'
  | 'card-refused'
  | 'payment-unavailable'
  | 'payment-failed'
  | 'payment-unconfirmed'
  | 'payment-pending'
  | 'goods-gone'
  | 'wrong-provider'
  | 'provider-away'
  | 'amount-small'
  | 'amount-large'
  | 'too-many-declines'
  | 'refund-too-large'
  | 'refunded-meanwhile'
  | 'trade-open'
  | 'balance-open'
  | 'mail-off'
  | 'code-needed'
  | 'code-wrong'
  | 'code-expired'
  | 'not-yours'
  | 'needs-stock'
  | 'sku-taken'
  | 'not-to-ship'
  | 'case-closed'
  | 'case-full'
  | 'photo-not-image'
  | 'photo-format'
  | 'photo-damaged'
  | 'photo-heavy'
  | 'photo-large'
  | 'photo-missing'
  | 'too-many-photos'
  | 'too-many-attachments'
  | 'parcel-moved-on'
  | 'all-opened'
  | 'already-reviewed'
  | 'you-blocked'
  | 'unreachable'
  | 'offer-too-high'
  | 'offer-already-accepted'
  | 'offer-closed'
  | 'malformed-row'
  | 'rate-limited'
  | 'too-many-attempts'
  | 'timed-out'
  | 'suspended'
  | 'invalid-credentials'
  | 'not-admin'
  | 'not-owner'
  | 'own-role'
  | 'code-required'
  | 'enrolment-needed'
  | 'one-time-code-wrong'
  | 'case-settled'
  | 'case-changed'
  | 'listing-hidden'
  | 'appeal-closed'
  | 'consent-needed'
  | 'wrong-password'
  | 'wrong-pin'
  | 'invalid-recovery'
  | 'sheet-empty'
  | 'sheet-header-only'
  | 'sheet-several'
  | 'sheet-heavy'
  | 'sheet-long'
  | 'sheet-wide'
  | 'sheet-dense'
  | 'sheet-bloated'
  | 'sheet-damaged'
  | 'sheet-foreign'
  | 'sheet-format'
  | 'sheet-open-quote'
  | 'gone'
  | 'passphrase-short'
  | 'passphrase-needed'
  | 'passphrase-wrong'
  | 'backup-foreign'
  | 'backup-damaged'
  | 'backup-newer';

export interface FailureDetails {
  /** The number that the message names, such as the stock that is left. */
  count?: number;
  /** Words that are not ours to translate: a moderator's reason, a file name. */
  text?: string;
  /** For invalid input: the path to the field, such as `address.postalCode`, and what is wrong. */
  field?: string;
  problem?: string;
}

/** A refusal that a user can be told about. The interface turns the code into a sentence. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly details: FailureDetails = {},
  ) {
    super(code);
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  // A script that is fetched on first use did not come.
  if (error instanceof Error && error.name === 'ChunkLoadError') return new Failure('offline');
  console.error(error);
  return new Failure('unexpected');
}

/** Before adding to a list that is shown whole, and so must stay bounded. */
export function requireRoom(length: number, limit: number): void {
  if (length >= limit) throw new Failure('list-full', { count: limit });
}
