import type { Language } from '../discretion/preferences';
import type { Ore } from '../money';
import type { MarketEvent, NotificationKind } from '../notifications/notification';
import type { ParcelStatus } from '../orders/parcel-status';
import type { Instant } from '../time';

export const MAIL_TOPICS = ['sales', 'shipments', 'reminders', 'payouts', 'messages'] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

/** What an account has once its address is confirmed. */
export interface Mailing {
  language: Language;
  muted: MailTopic[];
}

/** The topic that mutes each kind of letter. Those without one always come. */
export const LETTER_TOPICS = {
  code: null,
  'address-taken': null,
  'email-changed': null,
  'password-changed': null,
  'payout-account': null,
  'order-placed': null,
  'order-changed': null,
  'order-news': null,
  'sale-problem': null,
  'sale-refunded': null,
  chargeback: null,
  'payment-released': null,
  withdrawal: null,
  refund: null,
  moderation: null,
  'report-received': null,
  'report-upheld': null,
  'report-dismissed': null,
  answer: null,
  suspended: null,
  activated: null,
  deleted: null,
  sale: 'sales',
  'sale-stopped': 'sales',
  'sale-withdrawn': 'sales',
  shipped: 'shipments',
  'ship-reminder': 'reminders',
  'complete-reminder': 'reminders',
  payout: 'payouts',
  'payout-waiting': 'payouts',
  unread: 'messages',
} satisfies Record<string, MailTopic | null>;

export type LetterKind = keyof typeof LETTER_TOPICS;

/** A mail before it has words. It has no field that could hold a product's name or anyone's text. */
export interface Letter {
  kind: LetterKind;
  /** When it happened. */
  at: Instant;
  orderId?: string;
  amount?: Ore;
  reportId?: string;
  /** Names the staff's answer to an enquiry, which is the one text that a letter carries. */
  answer?: { enquiryId: string; index: number };
  /** Names the code to send. */
  ticket?: string;
  /** Set when it is not for the address that the account has when it is sent. */
  to?: Recipient;
}

export interface Recipient {
  address: string;
  language: Language;
}

export interface Envelope extends Recipient {
  /** The same for each attempt, so that a mail program can drop a second copy. */
  id: string;
  letter: Letter;
  code?: string;
  answer?: string;
  /** Its amount is no real money. */
  isTest?: boolean;
  /** Set for an optional letter. */
  unsubscribe?: { accountId: string; key: string; topic: MailTopic };
}

/** Throws a `Setback`. */
export type SendMail = (envelope: Envelope) => Promise<void>;

export function wants(mailing: Mailing | undefined, kind: LetterKind): mailing is Mailing {
  return mailing !== undefined && !mailing.muted.some((topic) => topic === LETTER_TOPICS[kind]);
}

const LETTERS: Partial<Record<NotificationKind, LetterKind>> = {
  'order-placed': 'order-placed',
  'payment-released': 'payment-released',
  sale: 'sale',
  'refund-sent': 'refund',
  'refund-by-bank': 'order-news',
  payout: 'payout',
  'payout-waiting': 'payout-waiting',
  chargeback: 'chargeback',
  'purchase-case': 'order-news',
  'sale-case': 'sale-problem',
  'sale-refunded': 'sale-refunded',
  'ship-reminder': 'ship-reminder',
  'complete-reminder': 'complete-reminder',
  'listing-approved': 'moderation',
  'listing-rejected': 'moderation',
  'listing-hidden': 'moderation',
  'listing-shown': 'moderation',
  'message-removed': 'moderation',
  'review-removed': 'moderation',
  warning: 'moderation',
  'problem-decided': 'moderation',
  'decision-confirmed': 'moderation',
  'decision-overturned': 'moderation',
  'report-upheld': 'moderation',
  'report-dismissed': 'moderation',
};

const SALE_LETTERS: Partial<Record<ParcelStatus, LetterKind>> = {
  cancelled: 'sale-stopped',
  pending: 'sale-stopped',
  withdrawn: 'sale-withdrawn',
  disputed: 'sale-problem',
  refunded: 'sale-refunded',
  returned: 'sale-refunded',
};

/** The letter that follows a notification, if any does. `isNews` is false for one's own doing. */
export function letterFor({ kind, status }: MarketEvent, isNews: boolean): LetterKind | undefined {
  if (!status) return kind === 'sale-refunded' && !isNews ? undefined : LETTERS[kind];
  if (kind === 'purchase-changed' && status === 'withdrawn') return 'withdrawal';
  if (!isNews) return undefined;
  if (kind === 'sale-changed') return SALE_LETTERS[status];
  if (status === 'shipped') return 'shipped';
  return status === 'cancelled' || status === 'pending' ? 'order-changed' : undefined;
}
