import { DAC7 } from '@/lib/domain/payments/seller-year';
import type { adminMoneyTexts } from '../en/admin-money';
import { counted, formatCount } from '../format';

export const adminMoney: typeof adminMoneyTexts.en = {
  providers: {
    'test-cards': 'Beställningar med testkort. Inga pengar flyttas.',
    'stripe-test': 'Beställningar i Stripes testläge. Inga pengar flyttas.',
    stripe: 'Beställningar betalda via Stripe. Testbeställningar räknas inte.',
  },
  restored: (when) =>
    `En säkerhetskopia återställdes ${when}. Debiteringar, återbetalningar, utbetalningar och tidsgränser väntar tills huvudboken har stämts av, här nedan.`,
  figures: {
    held: 'Hålls åt säljare',
    due: 'Skuld till säljare',
    owedToBuyers: 'Skuld till köpare',
    earned: 'Intjänat',
    fees: 'Serviceavgifter',
    costs: 'Leverantörens avgifter',
    losses: 'Förluster',
    fromBank: 'Betalt från butikens bank',
    paid: 'Utbetalt till säljare',
    withdrawn: 'Avsatt för returer',
    contested: 'I öppna kortreklamationer',
    atProvider: 'Mottaget och inte skickat vidare',
  },
  ledger: 'Huvudbok',
  jobs: {
    title: 'Misslyckade betalningar och mejl',
    none: 'Inget har misslyckats.',
    what: 'Vad',
    kinds: {
      checkout: 'Oavslutat köp',
      capture: 'Debitering',
      refund: 'Återbetalning',
      payout: 'Utbetalning',
      reversal: 'Återtagande av utbetalning',
      sync: 'Uppdatering av en betalning',
      payee: 'Uppdatering av ett utbetalningskonto',
      deadline: 'Tidsgräns',
      mail: 'Mejl',
      unread: 'Mejl',
      suspension: 'Slut på en avstängning',
      evidence: 'Radering av gamla bevis',
      batch: 'Radering av borttagna annonser',
    },
    setbacks: {
      'no-answer': 'Inget svar kom.',
      'provider-missing': 'Butiken saknar de nycklar som beställningen betalades med.',
      'refund-failed': 'Banken skickade tillbaka återbetalningen.',
      'charged-without-order': 'Kortet debiterades, men beställning saknas. Återbetala hos Stripe.',
      'low-balance': 'Saldot hos Stripe är för lågt.',
      'nothing-to-reverse': 'Andelen betalades inte ut via Stripe, eller är redan återtagen.',
      unexpected: 'Ett oväntat fel, som står i loggen.',
    },
    answered: (code) => `Svaret var ${code}.`,
    next: (when) => `Nästa försök ${when}.`,
    stopped: 'Den väntar på dig.',
    retry: 'Försök igen',
    retrying: 'Ett nytt försök görs.',
    drop: 'Ge upp',
    elsewhere: {
      label: 'Markera som betald',
      effect: 'Gör det när du har betalat från butikens eget bankkonto. Inget nytt försök görs.',
    },
    forgive: {
      label: 'Skriv av',
      effect: 'Säljaren behåller pengarna, och butiken tar förlusten.',
    },
    note: 'Anteckning till granskningsloggen',
  },
  chargebacks: {
    title: 'Kortreklamationer',
    none: 'Ingen köpare har reklamerat en betalning.',
    lead: 'Besvara dem hos Stripe. En öppen stoppar beställningens klocka, och en förlorad räknas som en återbetalning.',
    reference: 'Hos Stripe',
    states: { open: 'Öppen', won: 'Vunnen', lost: 'Förlorad' },
  },
  check: {
    title: 'Avstämning mot leverantören',
    lead: 'Jämför huvudboken med Stripes debiteringar, återbetalningar, överföringar och reklamationer, och bokför det som saknas.',
    noGateway: 'Testkorten har ingen egen bokföring, så det finns inget att jämföra med.',
    needsKeys:
      'Databasen har beställningar betalda via Stripe. Starta butiken med dess Stripe-nycklar för att stämma av dem.',
    run: 'Stäm av huvudboken',
    running: 'Stämmer av...',
    compared: (count, since) =>
      `${counted(count, 'transaktion', 'transaktioner')} sedan ${since} har jämförts.`,
    booked: (count) => `${formatCount(count)} saknades i huvudboken och har nu bokförts.`,
    differences: (count) =>
      count === 0
        ? 'Huvudboken stämmer.'
        : `${counted(count, 'avvikelse', 'avvikelser')} återstår.`,
    difference: 'Avvikelse',
    problems: {
      'unknown-order': 'Finns hos Stripe, men butiken har ingen sådan beställning.',
      'not-at-provider': 'Finns i huvudboken, men inte hos Stripe.',
      'other-amount': 'Stripe har ett annat belopp.',
    },
    accept: 'Återuppta ändå',
    acceptEffect:
      'Pengar börjar flyttas igen trots att avvikelserna finns kvar. Red ut dem hos Stripe.',
  },
  year: {
    title: 'Säljare per kvartal',
    lead: `Markerar dem som når gränsen i DAC7: ${DAC7.sales} försäljningar, eller över ${formatCount(DAC7.euros)} euro, under året.`,
    year: 'År',
    rate: 'SEK för en euro',
    rateHint: 'Använd den kurs som Skatteverket anger.',
    export: 'Exportera CSV',
  },
};
