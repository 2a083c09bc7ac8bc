import { defineTexts } from '../dictionary';

export const adminStaffTexts = defineTexts('adminStaff', {
  roles: {
    moderator: 'Moderator',
    owner: 'Owner',
  },
  role: 'Role',
  roleHint: 'Only owners reach the settings, backups, money, staff and audit log.',
  add: 'Add staff',
  empty: 'No staff have been added',
  hasAuthenticator: 'Two-factor',
  makeRole: {
    moderator: 'Make moderator',
    owner: 'Make owner',
  },
  reset: 'Reset login',
  resetEffect: (name: string) =>
    `${name} is signed out, gets this password, and sets up two-factor anew.`,
  remove: 'Remove',
  removeEffect: (name: string) =>
    `${name} is signed out for good. Their name stays in the audit log.`,
  code: 'One-time code',
  enrol:
    'Scan this with an authenticator app, or type the key into it. Then give the six digits that it shows.',
  picture: 'QR code with the key',
  key: 'Key',
});
