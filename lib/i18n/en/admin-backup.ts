import { defineTexts } from '../dictionary';

export const adminBackupTexts = defineTexts('adminBackup', {
  progress: 'Progress',
  make: {
    title: 'Back up',
    lead: 'One file with the whole marketplace, photos included.',
    passphrase: 'Passphrase for the new backup',
    confirm: 'Repeat it',
    hint: 'It cannot be recovered. Without it the backup cannot be opened.',
    submit: 'Download backup',
    done: 'The backup has been downloaded.',
  },
  restore: {
    title: 'Restore',
    lead: 'Replaces the whole marketplace with a backup, and signs all members out.',
    choose: 'Choose a backup file',
    hint: 'Or drop it here.',
    confirm: (file: string) => `Replace everything with ${file}?`,
    passphrase: 'Passphrase',
    passphraseHint: 'Leave it empty if the backup is not encrypted.',
    submit: 'Restore',
    done: 'The backup has been restored.',
  },
  reset: {
    title: 'Start over',
    lead: 'Erases all accounts, listings, orders, messages and settings, and puts the sample data back. The audit log is kept.',
    submit: 'Reset to sample data',
    done: 'The sample data is back.',
  },
  erase: {
    lead: 'Erases all accounts, listings, orders, messages and settings. The audit log is kept.',
    submit: 'Empty the marketplace',
    done: 'The marketplace is empty.',
  },
});
