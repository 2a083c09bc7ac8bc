import type { notificationTexts } from '../en/notifications';
import { formatCount } from '../format';

export const notifications: typeof notificationTexts.en = {
  title: 'Aviseringar',
  decisions: 'Beslut om dig',
  isNew: 'Ny',
  markAllRead: 'Markera alla som lästa',
  empty: { title: 'Inga aviseringar än', text: 'Här visas beställningar, bud och prissänkningar.' },
  goneListing: 'en borttagen annons',
  events: {
    'order-placed': ({ order, amount }) => `Beställning #${order} är bekräftad: ${amount}.`,
    sale: ({ person, order, amount }) =>
      `Ny försäljning till ${person}: ${amount}, beställning #${order}.`,
    'purchase-changed': ({ person, order, status }) =>
      `Ditt paket från ${person} i beställning #${order} har ny status: ${status}.`,
    'sale-changed': ({ person, order, status }) =>
      `Ditt paket till ${person} i beställning #${order} har ny status: ${status}.`,
    'tracking-changed': ({ person, order }) =>
      `${person} har rättat spårningsnumret för beställning #${order}.`,
    'payment-released': ({ amount }) =>
      `Ditt köp kunde inte slutföras. Inga pengar har dragits, och reservationen på ${amount} släpps.`,
    refund: ({ order, amount }) => `Du får tillbaka ${amount} för beställning #${order}.`,
    'refund-sent': ({ order, amount }) =>
      `${amount} för beställning #${order} har skickats tillbaka till ditt kort.`,
    'sale-refunded': ({ order, amount }) =>
      `${amount} av din försäljning i beställning #${order} har återbetalats.`,
    chargeback: ({ order }) =>
      `Betalningen för beställning #${order} har reklamerats hos köparens bank.`,
    payout: ({ order, amount }) => `${amount} för beställning #${order} har betalats ut.`,
    'payout-waiting': ({ order, amount }) =>
      `${amount} för beställning #${order} väntar på ditt utbetalningskonto.`,
    'ship-reminder': ({ order }) =>
      `Skicka beställning #${order} snart, annars avbryts och återbetalas den.`,
    'complete-reminder': ({ order }) =>
      `Ett paket i beställning #${order} slutförs snart. Om något är fel, anmäl det nu.`,
    review: ({ order }) => `Du har fått ett omdöme för beställning #${order}.`,
    listed: ({ title }) => `Du lade upp ${title}.`,
    'offer-received': ({ person, amount, title }) => `${person} bjuder ${amount} för ${title}.`,
    'offer-accepted': ({ person, amount, title }) =>
      `${person} accepterade ditt bud på ${amount} för ${title}.`,
    'offer-declined': ({ person, amount, title }) =>
      `${person} avböjde ditt bud på ${amount} för ${title}.`,
    'offer-withdrawn': ({ person, amount, title }) =>
      `${person} drog tillbaka budet på ${amount} för ${title}.`,
    'price-drop': ({ title, amount }) => `Sänkt pris: ${title} kostar nu ${amount}.`,
    'back-in-stock': ({ title, amount }) => `${title} finns att köpa igen, för ${amount}.`,
    'search-match': ({ title, count }) =>
      count === 1
        ? `Ny träff för en sparad sökning: ${title}.`
        : `${formatCount(count)} nya träffar för en sparad sökning.`,
    'report-received': ({ report }) => `Vi har tagit emot din anmälan #${report}.`,
    'report-upheld': ({ report }) =>
      `En moderator har vidtagit åtgärder efter din anmälan #${report}. Tack.`,
    'report-dismissed': ({ report }) =>
      `En moderator har granskat din anmälan #${report} och fann inget regelbrott.`,
    'listing-approved': ({ title, count }) =>
      count === 1
        ? `Din annons ${title} har godkänts och visas nu.`
        : `${formatCount(count)} av dina annonser har godkänts och visas nu.`,
    'listing-rejected': ({ title, reason, count }) =>
      count === 1
        ? `Din annons ${title} har tagits ner. Du kan redigera den och skicka in den igen.${reason && ` Anledning: ${reason}`}`
        : `${formatCount(count)} av dina annonser har tagits ner. Anledning: ${reason}`,
    'listing-hidden': ({ title }) =>
      `Din annons ${title} är dold medan en moderator granskar en anmälan.`,
    'listing-shown': ({ title }) => `Din annons ${title} har granskats och visas igen.`,
    'review-removed': () => 'En moderator har tagit bort ett av dina omdömen.',
    warning: ({ reason }) => `Du har fått en varning av en moderator: ${reason}`,
    'problem-decided': ({ order }) =>
      `Problemet med beställning #${order} avgjordes till din nackdel. Läs varför.`,
    'decision-confirmed': () => 'Ett beslut om dig har omprövats och står fast.',
    'decision-overturned': () => 'Ett beslut om dig har upphävts.',
    'trust-given': () =>
      'Du är en betrodd säljare: dina annonser väntar inte längre på granskning.',
    'trust-withdrawn': () =>
      'Du är inte längre en betrodd säljare, så nya annonser kan få vänta på granskning.',
    'message-removed': () =>
      'En moderator har tagit bort ett av dina meddelanden eftersom det bröt mot reglerna.',
    'purchase-case': ({ order }) => `Nytt om problemet med beställning #${order}.`,
    'sale-case': ({ order }) => `Köparen har skrivit om problemet med beställning #${order}.`,
    'refund-by-bank': ({ order, amount }) =>
      `${amount} för beställning #${order} kunde inte gå tillbaka till ditt kort, och har betalats till dig via bank.`,
  },
};
