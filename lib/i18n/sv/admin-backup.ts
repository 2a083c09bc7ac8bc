import type { adminBackupTexts } from '../en/admin-backup';

export const adminBackup: typeof adminBackupTexts.en = {
  progress: 'Förlopp',
  make: {
    title: 'Säkerhetskopiera',
    lead: 'En fil med hela marknadsplatsen, inklusive foton.',
    passphrase: 'Lösenfras för den nya säkerhetskopian',
    confirm: 'Upprepa den',
    hint: 'Den går inte att återskapa. Utan den kan säkerhetskopian inte öppnas.',
    submit: 'Ladda ner säkerhetskopia',
    done: 'Säkerhetskopian har laddats ner.',
  },
  restore: {
    title: 'Återställ',
    lead: 'Ersätter hela marknadsplatsen med en säkerhetskopia och loggar ut alla medlemmar.',
    choose: 'Välj en säkerhetskopia',
    hint: 'Eller släpp filen här.',
    confirm: (file) => `Vill du ersätta allt med ${file}?`,
    passphrase: 'Lösenfras',
    passphraseHint: 'Lämna fältet tomt om säkerhetskopian inte är krypterad.',
    submit: 'Återställ',
    done: 'Säkerhetskopian har återställts.',
  },
  reset: {
    title: 'Börja om',
    lead: 'Raderar alla konton, annonser, beställningar, meddelanden och inställningar och lägger tillbaka exempeldata. Granskningsloggen behålls.',
    submit: 'Återställ till exempeldata',
    done: 'Exempeldata har återställts.',
  },
  erase: {
    lead: 'Raderar alla konton, annonser, beställningar, meddelanden och inställningar. Granskningsloggen behålls.',
    submit: 'Töm marknadsplatsen',
    done: 'Marknadsplatsen är tom.',
  },
};
