import type { adminStaffTexts } from '../en/admin-staff';

export const adminStaff: typeof adminStaffTexts.en = {
  roles: {
    moderator: 'Moderator',
    owner: 'Ägare',
  },
  role: 'Roll',
  roleHint: 'Bara ägare når inställningar, säkerhetskopior, pengar, personal och granskningslogg.',
  add: 'Lägg till personal',
  empty: 'Ingen personal har lagts till',
  hasAuthenticator: 'Tvåfaktor',
  makeRole: {
    moderator: 'Gör till moderator',
    owner: 'Gör till ägare',
  },
  reset: 'Återställ inloggning',
  resetEffect: (name) =>
    `${name} loggas ut, får det här lösenordet och ställer in tvåfaktor på nytt.`,
  remove: 'Ta bort',
  removeEffect: (name) => `${name} loggas ut för gott. Namnet står kvar i granskningsloggen.`,
  code: 'Engångskod',
  enrol:
    'Skanna med en autentiseringsapp, eller skriv in nyckeln i den. Ange sedan de sex siffror som den visar.',
  picture: 'QR-kod med nyckeln',
  key: 'Nyckel',
};
