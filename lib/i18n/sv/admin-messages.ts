import type { adminMessageTexts } from '../en/admin-messages';

export const adminMessages: typeof adminMessageTexts.en = {
  tabs: { reported: 'Anmälda', all: 'Alla meddelanden' },
  between: (sender, recipient) => `${sender} till ${recipient}`,
  deletedListing: (seller) => `En raderad annons av ${seller}`,
  seller: (name) => `Säljare ${name}`,
  placeholders: {
    erased: 'Raderat, liksom avsändarens konto',
    removed: 'Borttaget av en moderator',
    listing: 'Delade en annons',
    offer: 'Lade ett bud',
  },
  veiled: 'Inte anmält. Texten visas när konversationen öppnas.',
  lookLogged: 'Att du tittar på listan registreras i granskningsloggen.',
  review: (name) => `Ett omdöme av ${name}`,
  viewThread: 'Visa konversation',
  thread: 'Konversation',
  logged: 'När du öppnar en konversation noteras det i granskningsloggen.',
  remove: 'Ta bort meddelande',
  confirmRemove: 'Vill du ta bort meddelandet?',
  removeEffect:
    'Det anmälda meddelandet raderas för båda parter. Resten av konversationen finns kvar.',
  banSender: 'Stäng av avsändaren',
  banSeller: 'Stäng av säljaren',
  confirmBan: (name) => `Vill du stänga av ${name}?`,
  noReports: 'Inga öppna anmälningar',
  privatePhotos: (count) =>
    `${count === 1 ? 'Ett foto' : `${count} foton`}, som personalen bara ser i ett ärende`,
  nothingWritten: 'De har inte skrivit till varandra.',
};
