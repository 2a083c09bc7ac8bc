import type { NotificationKind } from '@/lib/domain/notification';
import { defineTexts } from '../dictionary';

/** The words that a notification's ids stand for. */
export type EventWords = Record<'person' | 'title' | 'order' | 'status' | 'amount', string>;

const events: Record<NotificationKind, (words: EventWords) => string> = {
  'order-placed': ({ order, amount }) => `Order #${order} is confirmed: ${amount}.`,
  sale: ({ person, order, amount }) => `New sale to ${person}: ${amount}, order #${order}.`,
  'purchase-changed': ({ person, order, status }) =>
    `Your parcel from ${person} in order #${order}: ${status}.`,
  'sale-changed': ({ person, order, status }) =>
    `Your parcel to ${person} in order #${order}: ${status}.`,
  review: ({ order }) => `You got a review for order #${order}.`,
  listed: ({ title }) => `You listed ${title}.`,
};

export const notificationTexts = defineTexts('notifications', {
  goneListing: 'a listing that has been removed',
  events,
});
