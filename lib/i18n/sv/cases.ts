import type { caseTexts } from '../en/cases';

export const cases: typeof caseTexts.en = {
  title: 'Problem',
  statuses: {
    'with-seller': 'Väntar på säljaren',
    'with-buyer': 'Väntar på köparen',
    'with-staff': 'Hos personalen',
    closed: 'Avslutat',
  },
  steps: {
    opened: () => 'Anmält',
    reply: () => 'Svar',
    refund: (amount) => `${amount} återbetalt`,
    return: () => 'Retur begärd',
    staff: () => 'Personalen tillkallad',
    closed: () => 'Avslutat',
  },
  returnTo: (address) => `Till: ${address}. Säljaren betalar portot.`,
  message: 'Meddelande',
  address: 'Returadress',
  answers: {
    reply: { label: 'Svara', text: 'Motparten ser det här, och det gör personalen också.' },
    return: {
      label: 'Be om retur',
      text: 'Om köparen godtar det skickas varorna tillbaka på din bekostnad, och återbetalas när du har fått dem.',
    },
    staff: {
      label: 'Tillkalla personalen',
      text: 'En moderator läser ärendet och er konversation, med foton, och avgör. Ni kan fortfarande göra upp själva.',
    },
  },
  conversation: 'Visa konversationen',
};
