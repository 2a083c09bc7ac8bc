import { defineTexts } from '../dictionary';

export const checkoutTexts = defineTexts('checkout', {
  title: 'Checkout',
  shipping: 'Shipping Information',
  payment: 'Payment',
  cardNumber: 'Card number',
  expiry: 'Expiry (MM/YY)',
  cvc: 'CVC',
  cardDetails: 'Card details',
  testCardHint: (accepted: string, declined: string) =>
    `Test card: ${accepted}, with any future date and any CVC. ${declined} is declined.`,
  line: (title: string, quantity: number) => `${title} x ${quantity}`,
  taxIncluded: 'Included',
  pay: (amount: string) => `Pay ${amount}`,
  processing: 'Processing...',
  placedMeanwhile: 'Your order went through. It is in My Orders.',
  editCart: 'Edit cart',
});
