import { CODE_MINUTES } from '@/lib/domain/mail/code';
import type { mailTexts } from '../en/mail';

export const mail: typeof mailTexts.en = {
  code: {
    label: 'Kod',
    sent: (address) =>
      `Vi har skickat ett mejl till ${address}. Skriv in den sexsiffriga koden inom ${CODE_MINUTES} minuter.`,
    maybeSent: (login) =>
      `Om ${login} är ett konto med bekräftad adress har en sexsiffrig kod skickats dit. Skriv in den inom ${CODE_MINUTES} minuter.`,
    confirm: 'Bekräfta',
    resend: 'Skicka igen',
    resent:
      'Det skickas igen, om inte adressen har fått fem den senaste timmen eller tio på ett dygn.',
    startOver: 'Börja om',
  },
  reset: {
    ways: { mail: 'Via e-post', recovery: 'Med återställningskod' },
    lead: 'Vi skickar en kod till kontots bekräftade adress.',
    send: 'Skicka kod',
  },
  settings: {
    title: 'E-post',
    lead: 'Ett mejl nämner aldrig en vara och citerar aldrig ett meddelande. Koder, kvitton, återbetalningar och beslut skickas alltid. De här väljer du själv:',
    unconfirmed:
      'Din adress är inte bekräftad, så du får inga mejl och kan inte återställa lösenordet via den.',
    confirm: 'Bekräfta adressen',
    confirmed: 'Din adress är bekräftad.',
    topics: {
      sales: 'Mina försäljningar',
      shipments: 'Paket på väg till mig',
      reminders: 'Påminnelser före en tidsgräns',
      payouts: 'Utbetalningar',
      messages: 'Olästa meddelanden',
    },
  },
};
