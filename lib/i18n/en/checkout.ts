import { defineTexts } from '../dictionary';

export const checkoutTexts = defineTexts('checkout', {
  title: 'Checkout',
  shipping: 'Shipping Information',
  privacy: {
    title: 'Who sees what',
    sees: 'The seller sees',
    seen: 'your username, the name and address above, and what you bought from them.',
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
  line: (title: string, quantity: number) => `${title} x\u00a0${quantity}`,
  taxIncluded: 'Included',
  pay: (amount: string) => `Pay ${amount}`,
  processing: 'Processing...',
  placedMeanwhile: 'Your order went through. It is in My Orders.',
  editCart: 'Edit cart',
});
