import type { payoutTexts } from '../en/payouts';

export const payouts: typeof payoutTexts.en = {
  title: 'Utbetalningar',
  lead: 'Din del av en försäljning hålls inne tills paketet är slutfört och eventuell ångerrätt har gått ut.',
  held: { label: 'Hålls inne', note: 'Tills paketen är slutförda' },
  due: { label: 'Att betala ut', note: 'Frigjort, ännu inte utbetalt' },
  paid: { label: 'Utbetalt', note: 'Totalt' },
  debt: (amount) =>
    `En försäljning återbetalades efter utbetalningen, så ${amount} ska dras tillbaka från ditt utbetalningskonto.`,
  account: {
    title: 'Utbetalningskonto',
    states: {
      'not-needed':
        'Här betalar man med testkort, så du behöver inget konto. Din del räknas som utbetald när den frigörs, och inga pengar flyttas.',
      none: 'Dina pengar väntar tills du har lämnat dina bankuppgifter till Stripe, som betalar ut dem och kontrollerar vem du är.',
      begun:
        'Stripe saknar ännu några uppgifter, eller håller på att granska dem. Dina pengar väntar till dess.',
      ready: 'Pengarna skickas till ditt Stripe-konto när de frigörs, och därifrån till din bank.',
    },
    actions: {
      none: 'Ordna utbetalningar',
      begun: 'Fortsätt hos Stripe',
      ready: 'Ändra utbetalningskonto',
    },
    leaving: 'Du skickas vidare till Stripes egna sidor.',
    badges: { none: 'Saknas', begun: 'Inte klart', ready: 'Klart' },
  },
  statement: {
    title: 'Månadsbesked',
    month: 'Månad',
    download: 'Exportera CSV',
    opening: 'Tillgodo vid månadens början',
    closing: 'Tillgodo vid månadens slut',
    columns: { entry: 'Händelse', amount: 'Belopp' },
    empty: 'Inget hände den här månaden.',
    kinds: {
      sale: 'Försäljning',
      fee: 'Serviceavgift',
      withdrawal: 'Avsatt för retur',
      refund: 'Återbetalning',
      'fee-refund': 'Återförd serviceavgift',
      payout: 'Utbetalning',
      reversal: 'Återtagen utbetalning',
      'paid-elsewhere': 'Utbetalning via bank',
      'debt-forgiven': 'Avskriven skuld',
    },
  },
};
