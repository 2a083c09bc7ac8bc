import { DAYS_TO_SHIP } from '@/lib/domain/orders/deadlines';
import { defineTexts } from '../dictionary';

export const checkoutTexts = defineTexts('checkout', {
  title: 'Checkout',
  shipping: 'Shipping Information',
  privacy: {
    title: 'Who sees what',
    sees: 'The seller sees',
    seen: 'your username, the name and address above, and what you bought from them. The name and address are hidden once the parcel can no longer come back.',
    seesNot: 'The seller does not see',
    unseen: 'your e-mail, your card, or anything you bought from others.',
  },
  payment: 'Payment',
  cardNumber: 'Card number',
  expiry: 'Expiry (MM/YY)',
  cvc: 'CVC',
  cardDetails: 'Card details',
  testCardHint: (accepted: string, declined: string) =>
    `Test card: ${accepted}, with any future date and any CVC. ${declined} is declined.`,
  realCardHint:
    'Your card goes straight to Stripe. Your statement shows the order’s number, and nothing of the goods.',
  unchargedHint:
    'The card goes to Stripe, which checks that it is well formed. Nothing is charged.',
  anyTestCard: (card: string) => `Test card: ${card}, with any future date and any CVC.`,
  protection: {
    title: 'Buyer protection.',
    text: `The seller’s share is held until your parcel is completed and any right of withdrawal has run out. Reporting a problem stops the clock, and a parcel that is not shipped within ${DAYS_TO_SHIP} days is refunded.`,
  },
  line: (title: string, quantity: number) => `${title} x\u00a0${quantity}`,
  taxIncluded: 'Included',
  pay: (amount: string) => `Pay ${amount}`,
  processing: 'Processing...',
  placedMeanwhile: 'Your order went through. It is in My Orders.',
  editCart: 'Edit cart',
});
