import type { thisShopTexts } from '../en/this-shop';

export const thisShop: typeof thisShopTexts.en = {
  inBrowser:
    'Dina uppgifter stannar i den här webbläsaren, inga pengar dras och ingen e-post skickas.',
  hosted: {
    'test-cards': (mail) => `Här betalar du med testkort, så inga pengar dras, och ${mail}.`,
    'stripe-test': (mail) => `Här används Stripes testläge, så inga pengar dras, och ${mail}.`,
    stripe: (mail) => `Kortbetalningar hanteras av Stripe, och ${mail}.`,
  },
  mail: 'e-post om ett konto går bara till dess bekräftade adress',
  noMail: 'ingen e-post skickas',
};
