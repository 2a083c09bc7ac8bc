import type { attachmentTexts } from '../en/attachments';

export const attachments: typeof attachmentTexts.en = {
  add: 'Lägg till foton',
  name: (number) => `Foto ${number}`,
  open: (number) => `Visa foto ${number}`,
  show: 'Visa',
  remove: (number) => `Ta bort foto ${number}`,
  working: 'Förbereder foton...',
  inCase: 'Bara ni två och personalen kan se dem.',
};
