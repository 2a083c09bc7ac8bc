import type { recoveryTexts } from '../en/recovery';

export const recovery: typeof recoveryTexts.en = {
  title: 'Återställ ditt lösenord',
  lead: 'Ingen e-post skickas. Använd återställningskoden som du fick när du skapade kontot.',
  codeLabel: 'Återställningskod',
  newPassword: 'Nytt lösenord',
  submit: 'Återställ lösenordet',
  noCode: 'Utan koden går kontot inte att återställa.',
  back: 'Tillbaka till inloggningen',
  code: {
    title: 'Din återställningskod',
    lead: 'Med den kommer du in igen om du glömmer ditt lösenord, och den visas bara den här gången. Förvara den där ingen annan ser den.',
    unsaved:
      'Du har fått se en kod men inte sagt att du har sparat den. Om du inte har det kan du skapa en ny.',
    reminder: 'Spara din återställningskod.',
    reminderWhy: 'Med den kommer du in igen om du glömmer ditt lösenord.',
    copy: 'Kopiera',
    copied: 'Koden har kopierats',
    copyByHand: 'Koden kunde inte kopieras. Markera den och kopiera den själv.',
    saved: 'Jag har sparat den',
  },
};
