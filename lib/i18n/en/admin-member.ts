import { defineTexts } from '../dictionary';

export const adminMemberTexts = defineTexts('adminMember', {
  back: 'All users',
  trusted: 'Trusted',
  activeListings: 'Listings for sale',
  reportsOn: 'Reports on them',
  reportsBy: 'Reports by them',
  consent: 'Terms, 18+ and consent',
  consentTo: (version: string, time: string) => `Version ${version}, ${time}`,
  history: (count: number) => `Decisions against them (${count})`,
  notes: 'Notes',
  note: 'Note',
  noteHint: 'For the staff. The member can get it in their data download.',
  addNote: 'Add note',
  warn: 'Warn',
  confirmWarn: (name: string) => `Warn ${name}?`,
  giveTrust: 'Give trust',
  withdrawTrust: 'Withdraw trust',
  trustEffect:
    'A trusted seller’s listings go out without waiting for review, unless they are flagged. Without trust, it is earned by approved listings.',
  reviews: 'Reviews of them',
});
