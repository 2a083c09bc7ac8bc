import { DAYS_TO_SHIP } from '@/lib/domain/orders/deadlines';
import type { checkoutTexts } from '../en/checkout';

export const checkout: typeof checkoutTexts.en = {
  title: 'Kassa',
  shipping: 'Leveransuppgifter',
  privacy: {
    title: 'Vem ser vad',
    sees: 'Säljaren ser',
    seen: 'ditt användarnamn, namnet och adressen ovan och vad du har köpt av säljaren. Namn och adress döljs när paketet inte längre kan komma tillbaka.',
    seesNot: 'Säljaren ser inte',
    unseen: 'din e-postadress, ditt kort eller vad du har köpt av andra.',
  },
  payment: 'Betalning',
  cardNumber: 'Kortnummer',
  expiry: 'Giltigt till (MM/ÅÅ)',
  cvc: 'CVC',
  cardDetails: 'Kortuppgifter',
  testCardHint: (accepted, declined) =>
    `Testkort: ${accepted}, med valfritt framtida datum och valfri CVC-kod. ${declined} nekas.`,
  realCardHint:
    'Kortuppgifterna går direkt till Stripe. På kontoutdraget står beställningens nummer, och inget om varorna.',
  unchargedHint:
    'Kortet skickas till Stripe, som kontrollerar att det är rätt ifyllt. Inga pengar dras.',
  anyTestCard: (card) => `Testkort: ${card}, med valfritt framtida datum och valfri CVC-kod.`,
  protection: {
    title: 'Köparskydd.',
    text: `Säljarens del hålls inne tills ditt paket är slutfört och eventuell ångerrätt har gått ut. Om du anmäler ett problem stannar klockan, och ett paket som inte skickas inom ${DAYS_TO_SHIP} dagar återbetalas.`,
  },
  line: (title, quantity) => `${title} x\u00a0${quantity}`,
  taxIncluded: 'Ingår',
  pay: (amount) => `Betala ${amount}`,
  processing: 'Behandlar...',
  placedMeanwhile: 'Din beställning gick igenom. Du hittar den under Mina beställningar.',
  editCart: 'Ändra i varukorgen',
};
