import type { parcelMoneyTexts } from '../en/parcel-money';

export const parcelMoney: typeof parcelMoneyTexts.en = {
  deadlines: {
    buyer: {
      ship: (when) =>
        `Om paketet inte har skickats ${when} avbryts det och du får pengarna tillbaka.`,
      complete: (when) =>
        `Paketet slutförs automatiskt ${when}. Om något är fel, anmäl det innan dess.`,
    },
    seller: {
      ship: (when) => `Skicka senast ${when}, annars avbryts köpet och återbetalas.`,
      complete: (when) =>
        `Paketet slutförs automatiskt ${when}, om köparen inte anmäler ett problem.`,
    },
  },
  release: (when) => `Pengarna frigörs ${when}, när ångerrätten har gått ut.`,
  clockStopped: 'Ingen tidsgräns löper, och pengarna hålls inne, tills det här är löst.',
  holds: {
    uncaptured: 'Kortet håller på att debiteras. Paketet kan skickas när det är klart.',
    chargeback:
      'Betalningen har reklamerats hos köparens bank. Inget skickas, återbetalas eller betalas ut förrän banken har beslutat.',
  },
  neverCharged: 'Kortet debiterades aldrig.',
  refunded: 'Återbetalat',
  shares: {
    label: 'Utbetalning',
    held: 'Hålls inne',
    due: 'Att betala ut',
    paid: 'Utbetald',
    sellers: 'Säljarens del',
    debt: 'Ska dras tillbaka',
  },
  refund: {
    label: 'Återbetala',
    lead: (order, left) =>
      `Välj varor, ett belopp eller båda. Upp till ${left} av beställning #${order} kan återbetalas.`,
    units: (title, price) => `${title}, ${price} styck`,
    amount: 'Belopp (SEK)',
    amountHint: 'Utöver de varor som är valda ovan.',
    reason: 'Anledning',
    effect:
      'Serviceavgiften minskar i samma mån. Om allt återbetalas avslutas paketet. En återbetalning går inte att ångra.',
    done: 'Återbetalningen är gjord.',
    total: 'Att återbetala',
    reasonHint: 'Den hamnar i loggen. Köpare och säljare ser den om paketet avslutas.',
  },
  repaymentDue: 'En del av återbetalningen har ännu inte skickats tillbaka till kortet.',
};
