import type { adminTexts } from '../en/admin';
import { counted } from '../format';

export const admin: typeof adminTexts.en = {
  name: 'Admin',
  sections: {
    dashboard: 'Översikt',
    users: 'Användare',
    products: 'Produkter',
    orders: 'Beställningar',
    money: 'Pengar',
    messages: 'Meddelanden',
    inbox: 'Inkorg',
    security: 'Säkerhet & policyer',
    backup: 'Säkerhetskopia',
    audit: 'Granskningslogg',
  },
  toShop: 'Gå till butiken',
  logout: 'Logga ut',
  login: {
    title: 'Logga in som administratör',
    username: 'Användarnamn',
    password: 'Lösenord',
    submit: 'Logga in i adminpanelen',
    demo: 'Inloggningsuppgifter för demo',
  },
  columns: {
    order: 'Beställning',
    user: 'Användare',
    amount: 'Belopp',
    status: 'Status',
    date: 'Datum',
    actions: 'Åtgärder',
  },
  reason: 'Anledning',
  view: 'Visa',
  dismiss: 'Avfärda',
  dismissed: 'Anmälan har avfärdats.',
  reported: (reason) => `Anmält: ${reason}`,
  whenReported: 'Annonsen när den anmäldes:',
  nothingHere: 'Här är det tomt',
  inbox: {
    tabs: { open: 'Öppna', done: 'Klara' },
    markDone: 'Markera som klart',
    reopen: 'Öppna igen',
  },
  dashboard: {
    users: 'Antal användare',
    activeListings: 'Aktiva annonser',
    orders: 'Antal beställningar',
    revenue: 'Total omsättning',
    recentOrders: 'Senaste beställningarna',
    waitingTitle: 'Väntar på beslut',
    nothingWaiting: 'Inget väntar just nu.',
    searches: {
      top: 'Vanligaste sökningarna',
      fruitless: 'Sökningar utan träff',
      none: 'Inga ännu. Sökningar räknas bara efter samtycke till statistik.',
    },
    waiting: {
      ledgerChecks: () => 'Huvudboken måste stämmas av efter återställningen',
      failingJobs: (count) =>
        counted(count, 'misslyckad betalning eller mejl', 'misslyckade betalningar eller mejl'),
      chargebacks: (count) => counted(count, 'öppen kortreklamation', 'öppna kortreklamationer'),
      enquiries: (count) => `${counted(count, 'ärende', 'ärenden')} i inkorgen`,
      listings: (count) => `${counted(count, 'annons', 'annonser')} att granska`,
      listingReports: (count) => counted(count, 'anmäld annons', 'anmälda annonser'),
      otherReports: (count) =>
        `${counted(count, 'anmälan', 'anmälningar')} om meddelanden eller säljare`,
      problems: (count) =>
        `${counted(count, 'beställning', 'beställningar')} med problem, spärr eller retur`,
    },
  },
};
