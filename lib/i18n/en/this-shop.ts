import { defineTexts } from '../dictionary';

export const thisShopTexts = defineTexts('thisShop', {
  inBrowser: 'Your data stays in this browser, no money moves and no e-mail is sent.',
  hosted: {
    'test-cards': (mail: string) => `Payments here use test cards, so no money moves, and ${mail}.`,
    'stripe-test': (mail: string) =>
      `Payments here use Stripe’s test mode, so no money moves, and ${mail}.`,
    stripe: (mail: string) => `Card payments are handled by Stripe, and ${mail}.`,
  },
  mail: 'e-mail about an account goes only to its confirmed address',
  noMail: 'no e-mail is sent',
});
