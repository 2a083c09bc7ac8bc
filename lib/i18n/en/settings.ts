import { defineTexts } from '../dictionary';

export const settingsTexts = defineTexts('settings', {
  title: 'Settings',
  signIn: {
    title: 'Signing in',
    currentPassword: 'Current password',
    changeEmail: 'Change email',
    newEmail: 'New email',
    emailChanged: 'Your email has been changed.',
    changePassword: 'Change password',
    passwordChanged: 'Your password has been changed.',
    endOthers: 'Sign out other sessions',
    endOthersEffect: 'You stay signed in here, and are signed out everywhere else.',
    othersEnded: 'Your other sessions have been signed out.',
    renewCode: 'New recovery code',
    renewEffect: 'Your old code stops working.',
  },
  blocked: { title: 'Blocked users', none: 'You have blocked nobody.' },
  data: {
    title: 'Your data',
    download: 'Download all my data',
    delete: 'Delete my account',
    deleteEffect:
      'Your account, listings and address are erased for good, except the address on parcels still on their way to you, and parcels that you have not shipped are cancelled. The people you dealt with keep their orders and their own messages. What you wrote is erased, except as evidence in an open case.',
    deleted: 'Your account has been deleted.',
  },
});
