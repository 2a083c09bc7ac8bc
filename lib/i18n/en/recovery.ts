import { defineTexts } from '../dictionary';

export const recoveryTexts = defineTexts('recovery', {
  title: 'Reset your password',
  lead: 'No e-mail is sent. Use the recovery code that you were shown after registering.',
  codeLabel: 'Recovery code',
  newPassword: 'New password',
  submit: 'Reset password',
  noCode: 'Without the code the account cannot be recovered.',
  back: 'Back to sign in',
  code: {
    title: 'Your recovery code',
    lead: 'It lets you back in if you forget your password, and it is shown just this once. Keep it somewhere private.',
    unsaved:
      'You have been shown a code, but have not said that you saved it. If you did not, make a new one.',
    reminder: 'Save your recovery code.',
    reminderWhy: 'It lets you back in if you forget your password.',
    copy: 'Copy',
    copied: 'Code copied',
    copyByHand: 'The code could not be copied. Select it and copy it by hand.',
    saved: 'I have saved it',
  },
});
