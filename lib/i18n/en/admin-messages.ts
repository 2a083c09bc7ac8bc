import { defineTexts } from '../dictionary';

export const adminMessageTexts = defineTexts('adminMessages', {
  tabs: { reported: 'Reported', all: 'All Messages' },
  between: (sender: string, recipient: string) => `${sender} to ${recipient}`,
  deletedListing: (seller: string) => `A deleted listing by ${seller}`,
  seller: (name: string) => `Seller ${name}`,
  placeholders: {
    erased: 'Erased, as is its sender’s account',
    removed: 'Removed by a moderator',
    listing: 'Shared a listing',
    offer: 'Made an offer',
  },
  veiled: 'Not reported. The text is shown when the thread is opened.',
  lookLogged: 'Looking at this list is recorded in the audit log.',
  review: (name: string) => `A review by ${name}`,
  viewThread: 'View Thread',
  thread: 'Thread',
  logged: 'Opening a thread is recorded in the audit log.',
  remove: 'Remove Message',
  confirmRemove: 'Remove this message thread?',
  removeEffect: 'The reported message is erased for both people. The rest of the thread stays.',
  banSender: 'Ban Sender',
  banSeller: 'Ban Seller',
  confirmBan: (name: string) => `Ban user ${name}?`,
  noReports: 'No open reports',
  privatePhotos: (count: number) =>
    `${count === 1 ? 'A photo' : `${count} photos`}, shown to staff only in a case`,
  nothingWritten: 'They have not written to each other.',
});
