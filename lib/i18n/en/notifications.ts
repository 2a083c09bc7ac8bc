import type { NotificationKind } from '@/lib/domain/notifications/notification';
import { defineTexts } from '../dictionary';
import { formatCount } from '../format';

/** The words that a notification's ids stand for. */
export interface EventWords extends Record<
  'person' | 'title' | 'order' | 'report' | 'status' | 'amount' | 'reason',
  string
> {
  count: number;
}

const events: Record<NotificationKind, (words: EventWords) => string> = {
  'order-placed': ({ order, amount }) => `Order #${order} is confirmed: ${amount}.`,
  sale: ({ person, order, amount }) => `New sale to ${person}: ${amount}, order #${order}.`,
  'purchase-changed': ({ person, order, status }) =>
    `Your parcel from ${person} in order #${order}: ${status}.`,
  'sale-changed': ({ person, order, status }) =>
    `Your parcel to ${person} in order #${order}: ${status}.`,
  'tracking-changed': ({ person, order }) =>
    `${person} has corrected the tracking number for order #${order}.`,
  'payment-released': ({ amount }) =>
    `Your purchase could not be completed. You have not been charged, and the ${amount} reserved on your card is released.`,
  refund: ({ order, amount }) => `You are refunded ${amount} for order #${order}.`,
  'refund-sent': ({ order, amount }) =>
    `${amount} for order #${order} has been sent back to your card.`,
  'sale-refunded': ({ order, amount }) => `${amount} of your sale in order #${order} was refunded.`,
  chargeback: ({ order }) => `The payment for order #${order} is disputed with the buyer’s bank.`,
  payout: ({ order, amount }) => `${amount} for order #${order} has been paid out.`,
  'payout-waiting': ({ order, amount }) =>
    `${amount} for order #${order} waits for your payout account.`,
  'ship-reminder': ({ order }) => `Ship order #${order} soon, or it is cancelled and refunded.`,
  'complete-reminder': ({ order }) =>
    `A parcel in order #${order} will soon be completed. If something is wrong, report it now.`,
  review: ({ order }) => `You got a review for order #${order}.`,
  listed: ({ title }) => `You listed ${title}.`,
  'offer-received': ({ person, amount, title }) => `${person} offers ${amount} for ${title}.`,
  'offer-accepted': ({ person, amount, title }) =>
    `${person} accepted your offer of ${amount} for ${title}.`,
  'offer-declined': ({ person, amount, title }) =>
    `${person} declined your offer of ${amount} for ${title}.`,
  'offer-withdrawn': ({ person, amount, title }) =>
    `${person} withdrew the offer of ${amount} for ${title}.`,
  'price-drop': ({ title, amount }) => `Price drop: ${title} is now ${amount}.`,
  'back-in-stock': ({ title, amount }) => `${title} is available again, at ${amount}.`,
  'search-match': ({ title, count }) =>
    count === 1
      ? `New match for a saved search: ${title}.`
      : `${formatCount(count)} new matches for a saved search.`,
  'report-received': ({ report }) => `We have received your report #${report}.`,
  'report-upheld': ({ report }) => `A moderator has acted on your report #${report}. Thank you.`,
  'report-dismissed': ({ report }) =>
    `A moderator found no breach of the rules in your report #${report}.`,
  'listing-approved': ({ title, count }) =>
    count === 1
      ? `Your listing ${title} has been approved and is live.`
      : `${formatCount(count)} of your listings have been approved and are live.`,
  'listing-rejected': ({ title, reason, count }) =>
    count === 1
      ? `Your listing ${title} was taken down${reason && `: “${reason}”`}. You can edit and resubmit it.`
      : `${formatCount(count)} of your listings were taken down: “${reason}”.`,
  'listing-hidden': ({ title }) =>
    `Your listing ${title} is hidden while a moderator looks at a report.`,
  'listing-shown': ({ title }) => `Your listing ${title} has been looked at, and is shown again.`,
  'review-removed': () => 'A moderator removed one of your reviews.',
  warning: ({ reason }) => `A moderator has warned you: “${reason}”`,
  'problem-decided': ({ order }) =>
    `The problem with order #${order} was decided against you. Read why.`,
  'decision-confirmed': () => 'A decision about you has been looked at again, and stands.',
  'decision-overturned': () => 'A decision about you has been overturned.',
  'trust-given': () => 'You are a trusted seller: your listings no longer wait for review.',
  'trust-withdrawn': () =>
    'You are no longer a trusted seller, so new listings may wait for review.',
  'message-removed': () => 'A moderator removed one of your messages for breaking the rules.',
  'purchase-case': ({ order }) => `News about the problem with order #${order}.`,
  'sale-case': ({ order }) => `The buyer has written about the problem with order #${order}.`,
  'refund-by-bank': ({ order, amount }) =>
    `${amount} for order #${order} could not go back to your card, and has been paid to you by bank.`,
};

export const notificationTexts = defineTexts('notifications', {
  title: 'Notifications',
  decisions: 'Decisions about you',
  isNew: 'New',
  markAllRead: 'Mark all as read',
  empty: {
    title: 'No notifications yet',
    text: 'Orders, offers and price drops will show up here.',
  },
  goneListing: 'a listing that has been removed',
  events,
});
