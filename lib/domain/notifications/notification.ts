import type { Ore } from '../money';
import type { ParcelStatus } from '../orders/parcel-status';
import type { Instant } from '../time';

export type NotificationKind =
  | 'order-placed'
  | 'sale'
  | 'purchase-changed'
  | 'sale-changed'
  | 'purchase-case'
  | 'sale-case'
  | 'tracking-changed'
  | 'payment-released'
  | 'refund'
  | 'sale-refunded'
  | 'refund-sent'
  | 'refund-by-bank'
  | 'payout'
  | 'payout-waiting'
  | 'chargeback'
  | 'ship-reminder'
  | 'complete-reminder'
  | 'review'
  | 'listed'
  | 'offer-received'
  | 'offer-accepted'
  | 'offer-declined'
  | 'offer-withdrawn'
  | 'price-drop'
  | 'back-in-stock'
  | 'search-match'
  | 'report-received'
  | 'report-upheld'
  | 'report-dismissed'
  | 'listing-approved'
  | 'listing-rejected'
  | 'listing-hidden'
  | 'listing-shown'
  | 'message-removed'
  | 'review-removed'
  | 'warning'
  | 'problem-decided'
  | 'decision-confirmed'
  | 'decision-overturned'
  | 'trust-given'
  | 'trust-withdrawn';

/** A code and ids, never a sentence, so that it translates and keeps nothing of an erased account. */
export interface MarketEvent {
  kind: NotificationKind;
  /** The other party. */
  personId?: string;
  listingId?: string;
  orderId?: string;
  threadId?: string;
  reportId?: string;
  searchId?: string;
  /** How many listings it is about, when one write brought several. */
  count?: number;
  status?: ParcelStatus;
  amount?: Ore;
  /** A moderator's words, which go when the account does. */
  reason?: string;
}

export interface Notification extends MarketEvent {
  id: string;
  accountId: string;
  createdAt: Instant;
  /** The account's id while unread, and then null, so that its index counts the unread. */
  unreadBy: string | null;
}

/** With the names that its ids stand for today. Null where the row is gone. */
export interface NotificationDetails extends MarketEvent, Pick<Notification, 'id' | 'createdAt'> {
  isUnread: boolean;
  username: string | null;
  title: string | null;
  searchQuery: string | null;
}
