import { defineTexts } from '../dictionary';

export const attachmentTexts = defineTexts('attachments', {
  add: 'Add photos',
  name: (number: number) => `Photo ${number}`,
  open: (number: number) => `Show photo ${number}`,
  show: 'Show',
  remove: (number: number) => `Remove photo ${number}`,
  working: 'Preparing photos...',
  inCase: 'Only the two of you and the staff can see them.',
});
