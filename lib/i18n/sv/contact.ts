import { IS_HOSTED } from '@/lib/build-settings';
import type { contactTexts } from '../en/contact';

export const contact: typeof contactTexts.en = {
  title: 'Kontakta oss',
  name: 'Namn',
  email: 'E-post',
  subject: 'Ämne',
  chooseSubject: 'Välj ett ämne',
  subjects: {
    general: 'Allmänt',
    support: 'Support',
    billing: 'Betalning',
    report: 'Anmälan',
    partnership: 'Samarbete',
    privacy: 'Integritet',
    other: 'Övrigt',
  },
  message: 'Meddelande',
  send: 'Skicka meddelande',
  thanks: 'Tack!',
  replyTime: 'Vi svarar inom 24 till 48 timmar.',
  whereItGoes: IS_HOSTED
    ? 'Det du skickar hamnar i personalens inkorg.'
    : 'Det du skickar hamnar i administratörens inkorg i den här webbläsaren.',
  cards: { email: 'E-post', chat: 'Chatt', office: 'Kontor' },
  chatHours: 'Mån–fre kl. 9–17',
  noChat: 'Chatten är inte öppen på den här webbplatsen. Använd formuläret.',
  officePlace: 'Stockholm, Sverige',
};
