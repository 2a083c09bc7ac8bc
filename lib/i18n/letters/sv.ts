import { CODE_MINUTES } from '@/lib/domain/mail/code';
import { CONTACT_EMAIL } from '@/lib/settings';
import type { englishLetters } from './en';

const NOT_YOU = `Om det inte var du, skriv genast till ${CONTACT_EMAIL}.`;

export const swedishLetters: typeof englishLetters = {
  letters: {
    code: ({ site, code }) => [
      'Din kod',
      `Din kod till ${site} är:`,
      code,
      `Den fungerar en gång, inom ${CODE_MINUTES} minuter. Lämna den inte till någon. Om du inte har bett om den behöver du inte göra något.`,
    ],
    'address-taken': ({ site }) => [
      'Om din begäran',
      `Någon har bett att få använda den här adressen på ${site}, där den redan har ett konto. Det har personen inte fått veta.`,
      `Om det var du kan du logga in eller återställa lösenordet. Om kontot inte är ditt, skriv till ${CONTACT_EMAIL}.`,
    ],
    'email-changed': ({ site, time }) => [
      'Din adress har ändrats',
      `Ditt konto på ${site} fick en annan e-postadress ${time}.`,
      NOT_YOU,
    ],
    'password-changed': ({ site, time }) => [
      'Ditt lösenord har ändrats',
      `Ditt lösenord på ${site} ändrades ${time}.`,
      NOT_YOU,
    ],
    'payout-account': ({ site, time }) => [
      'Ditt utbetalningskonto',
      `Ditt utbetalningskonto på ${site} öppnades för ändringar ${time}.`,
      NOT_YOU,
    ],
    'order-placed': ({ order, amount, time }) => [
      `Beställning #${order} är bekräftad`,
      `Tack. Beställning #${order}, på ${amount}, bekräftades ${time}.`,
    ],
    'order-changed': ({ order }) => [
      `Nytt om beställning #${order}`,
      `Ett paket i beställning #${order} har avbrutits eller pausats.`,
    ],
    'payment-released': ({ amount }) => [
      'Din betalning drogs inte',
      `Köpet kunde inte slutföras, och inga pengar har dragits. Reservationen på ${amount} på ditt kort har släppts.`,
    ],
    withdrawal: ({ order, time }) => [
      `Kvitto på ångrat köp, beställning #${order}`,
      `Din begäran att ångra beställning #${order} togs emot ${time}, svensk tid. Spara det här mejlet som kvitto.`,
      'Skicka tillbaka varorna inom 14 dagar: på beställningen står vart, och vem som betalar portot. Du får pengarna tillbaka när de har kommit fram.',
    ],
    refund: ({ order, amount }) => [
      `Återbetalning för beställning #${order}`,
      `${amount} är på väg tillbaka till ditt kort. Det kan ta upp till tio bankdagar innan det syns.`,
    ],
    moderation: () => [
      'Ett beslut har fattats',
      'En moderator har fattat ett beslut som rör dig. Logga in för att läsa det.',
    ],
    'report-received': ({ site, report }) => [
      `Din anmälan #${report}`,
      `${site} har tagit emot din anmälan #${report} och hör av sig när en moderator har fattat beslut. Har du inte anmält något behöver du inte göra något.`,
    ],
    'report-upheld': ({ site, report }) => [
      `Din anmälan #${report}`,
      `En moderator på ${site} har vidtagit åtgärder efter din anmälan #${report}. Tack.`,
    ],
    'report-dismissed': ({ site, report }) => [
      `Din anmälan #${report}`,
      `En moderator på ${site} fann inget regelbrott i din anmälan #${report}. Håller du inte med kan du skriva till ${CONTACT_EMAIL} och ange numret.`,
    ],
    answer: ({ site, answer }) => [
      'Svar på ditt meddelande',
      ...answer.split(/\n+/),
      `Du skrev till ${site}. Vill du skriva igen, använd kontaktsidan eller ${CONTACT_EMAIL}.`,
    ],
    suspended: ({ site }) => [
      'Om ditt konto',
      `Ditt konto på ${site} har stängts av. Skälen visas när du försöker logga in, och där kan du också överklaga.`,
    ],
    activated: ({ site }) => ['Om ditt konto', `Ditt konto på ${site} är öppet igen.`],
    deleted: ({ site }) => ['Om ditt konto', `Ditt konto på ${site} har raderats.`],
    sale: ({ order, amount }) => [
      `Ny beställning #${order}`,
      `Du har sålt för ${amount}. I beställningen ser du vart paketet ska, och när det senast ska skickas.`,
    ],
    'order-news': ({ order }) => [
      `Nytt om beställning #${order}`,
      `Det finns nytt om beställning #${order}. Logga in för att läsa.`,
    ],
    'sale-stopped': ({ order }) => [
      `Nytt om beställning #${order}`,
      `Beställning #${order} har avbrutits eller pausats. Skicka den inte.`,
    ],
    'sale-withdrawn': ({ order }) => [
      `Nytt om beställning #${order}`,
      `Varor från beställning #${order} är på väg tillbaka. Bekräfta returen när du har fått dem.`,
    ],
    'sale-problem': ({ order }) => [
      `Nytt om beställning #${order}`,
      `Köparen har skrivit om ett problem med beställning #${order}. Din andel hålls inne tills det är löst.`,
    ],
    'sale-refunded': ({ order }) => [
      `Nytt om beställning #${order}`,
      `Köparen har fått pengar tillbaka för beställning #${order}, helt eller delvis. Det dras från din andel, även om den har betalats ut.`,
    ],
    chargeback: ({ order }) => [
      `Nytt om beställning #${order}`,
      `Betalningen för beställning #${order} har bestridits hos köparens bank. Inget skickas eller betalas ut förrän banken har avgjort.`,
    ],
    shipped: ({ order }) => [
      `Beställning #${order} är på väg`,
      `Ett paket i beställning #${order} har skickats. Spårningsnumret finns i beställningen.`,
    ],
    'ship-reminder': ({ order }) => [
      `Påminnelse: beställning #${order}`,
      `Beställning #${order} är inte markerad som skickad. Om det inte sker inom två dagar avbryts den och köparen får pengarna tillbaka.`,
    ],
    'complete-reminder': ({ order }) => [
      `Påminnelse: beställning #${order}`,
      `Ett paket i beställning #${order} räknas som slutfört inom ett dygn. Om något är fel, anmäl det innan dess.`,
    ],
    payout: ({ order, amount }) => [
      `Utbetalning för beställning #${order}`,
      `${amount} har skickats till ditt utbetalningskonto.`,
    ],
    'payout-waiting': ({ order, amount }) => [
      `Utbetalning för beställning #${order}`,
      `${amount} väntar på dig, och skickas när du har ordnat ditt utbetalningskonto.`,
    ],
    unread: () => ['Du har olästa meddelanden', 'Logga in för att läsa dem.'],
  },
  open: 'Öppna',
  isTest: 'Det här är en testbetalning: inga pengar flyttas.',
  unsubscribe: {
    title: 'E-postinställningar',
    action: 'Avsluta de här mejlen',
    done: 'Du får inga fler mejl av det här slaget.',
    outdated: 'Länken fungerar inte längre. Du kan välja dina mejl i kontots inställningar.',
  },
};
