import { CODE_MINUTES } from '@/lib/domain/mail/code';
import { defineTexts } from '../dictionary';

export const mailTexts = defineTexts('mail', {
  code: {
    label: 'Code',
    sent: (address: string) =>
      `We have sent an e-mail to ${address}. Type the six-digit code from it within ${CODE_MINUTES} minutes.`,
    maybeSent: (login: string) =>
      `If ${login} is an account with a confirmed address, a six-digit code has been sent there. Type it within ${CODE_MINUTES} minutes.`,
    confirm: 'Confirm',
    resend: 'Send again',
    resent: 'It is sent again, unless the address has had five in the last hour or ten in a day.',
    startOver: 'Start over',
  },
  reset: {
    ways: { mail: 'By e-mail', recovery: 'With a recovery code' },
    lead: 'We send a code to your account’s confirmed address.',
    send: 'Send code',
  },
  settings: {
    title: 'E-mail',
    lead: 'An e-mail never names a product or quotes a message. Codes, receipts, refunds and decisions always come. These are up to you:',
    unconfirmed:
      'Your address is not confirmed, so you get no e-mail, and cannot reset your password by it.',
    confirm: 'Confirm address',
    confirmed: 'Your address is confirmed.',
    topics: {
      sales: 'My sales',
      shipments: 'Parcels on their way to me',
      reminders: 'Reminders before a deadline',
      payouts: 'Payouts',
      messages: 'Messages left unread',
    },
  },
});
