import { CODE_MINUTES } from '@/lib/domain/mail/code';
import type { LetterKind } from '@/lib/domain/mail/letter';
import { CONTACT_EMAIL } from '@/lib/settings';

/** All that a letter can mention. `site` is the shop's host name. */
export type LetterWords = Record<
  'site' | 'order' | 'amount' | 'time' | 'code' | 'report' | 'answer',
  string
>;

/** A subject shows on a locked screen, so it names neither the shop nor the code. */
type Wording = (words: LetterWords) => [subject: string, ...paragraphs: string[]];

const NOT_YOU = `If this was not you, write to ${CONTACT_EMAIL} at once.`;

const letters: Record<LetterKind, Wording> = {
  code: ({ site, code }) => [
    'Your code',
    `Your code for ${site} is:`,
    code,
    `It works once, within ${CODE_MINUTES} minutes. Give it to nobody. If you did not ask for it, you need do nothing.`,
  ],
  'address-taken': ({ site }) => [
    'About your request',
    `Someone asked to use this address at ${site}, where it already has an account. They have not been told so.`,
    `If it was you, sign in or reset your password. If the account is not yours, write to ${CONTACT_EMAIL}.`,
  ],
  'email-changed': ({ site, time }) => [
    'Your address has been changed',
    `Your account at ${site} got another e-mail address on ${time}.`,
    NOT_YOU,
  ],
  'password-changed': ({ site, time }) => [
    'Your password has been changed',
    `Your password at ${site} was changed on ${time}.`,
    NOT_YOU,
  ],
  'payout-account': ({ site, time }) => [
    'Your payout account',
    `Your payout account at ${site} was opened for changes on ${time}.`,
    NOT_YOU,
  ],
  'order-placed': ({ order, amount, time }) => [
    `Order #${order} is confirmed`,
    `Thank you. Order #${order}, for ${amount}, was confirmed on ${time}.`,
  ],
  'order-changed': ({ order }) => [
    `News about order #${order}`,
    `A parcel in order #${order} has been cancelled or put on hold.`,
  ],
  'payment-released': ({ amount }) => [
    'Your payment was not taken',
    `Your purchase could not be completed, and you have not been charged. The ${amount} that was reserved on your card has been released.`,
  ],
  withdrawal: ({ order, time }) => [
    `Receipt for your withdrawal, order #${order}`,
    `Your withdrawal from order #${order} was received on ${time}, Swedish time. Keep this mail as your receipt.`,
    'Send the goods back within 14 days: the order shows where, and who pays the postage. You are refunded when they have arrived.',
  ],
  refund: ({ order, amount }) => [
    `Refund for order #${order}`,
    `${amount} is on its way back to your card. It can take up to ten working days to show.`,
  ],
  moderation: () => [
    'A decision has been made',
    'A moderator has made a decision that concerns you. Sign in to read it.',
  ],
  'report-received': ({ site, report }) => [
    `Your report #${report}`,
    `${site} has received your report #${report}, and will write when a moderator has decided. If you made no report, you need do nothing.`,
  ],
  'report-upheld': ({ site, report }) => [
    `Your report #${report}`,
    `A moderator at ${site} has acted on your report #${report}. Thank you.`,
  ],
  'report-dismissed': ({ site, report }) => [
    `Your report #${report}`,
    `A moderator at ${site} found no breach of the rules in your report #${report}. If you disagree, write to ${CONTACT_EMAIL} with that number.`,
  ],
  answer: ({ site, answer }) => [
    'An answer to your message',
    ...answer.split(/\n+/),
    `You wrote to ${site}. To write again, use its contact page or ${CONTACT_EMAIL}.`,
  ],
  suspended: ({ site }) => [
    'About your account',
    `Your account at ${site} has been suspended. The sign-in page gives the reasons, and takes your appeal.`,
  ],
  activated: ({ site }) => ['About your account', `Your account at ${site} is open again.`],
  deleted: ({ site }) => ['About your account', `Your account at ${site} has been deleted.`],
  sale: ({ order, amount }) => [
    `New order #${order}`,
    `You have sold for ${amount}. The order shows where to send it, and by when.`,
  ],
  'order-news': ({ order }) => [
    `News about order #${order}`,
    `There is news about order #${order}. Sign in to read it.`,
  ],
  'sale-stopped': ({ order }) => [
    `News about order #${order}`,
    `Order #${order} has been cancelled or put on hold. Do not send it.`,
  ],
  'sale-withdrawn': ({ order }) => [
    `News about order #${order}`,
    `Goods from order #${order} are coming back. Confirm the return when you have them.`,
  ],
  'sale-problem': ({ order }) => [
    `News about order #${order}`,
    `The buyer has written about a problem with order #${order}. Your share is held until it is settled.`,
  ],
  'sale-refunded': ({ order }) => [
    `News about order #${order}`,
    `The buyer has been refunded for order #${order}, in full or in part. It comes off your share, also if that has been paid out.`,
  ],
  chargeback: ({ order }) => [
    `News about order #${order}`,
    `The payment for order #${order} is disputed with the buyer’s bank. Nothing is shipped or paid out until the bank has decided.`,
  ],
  shipped: ({ order }) => [
    `Order #${order} is on its way`,
    `A parcel in order #${order} has been sent. Its tracking number is with the order.`,
  ],
  'ship-reminder': ({ order }) => [
    `Reminder: order #${order}`,
    `Order #${order} has not been marked as shipped. Unless it is within two days, it is cancelled and refunded.`,
  ],
  'complete-reminder': ({ order }) => [
    `Reminder: order #${order}`,
    `A parcel in order #${order} will count as completed within a day. If something is wrong, report it before then.`,
  ],
  payout: ({ order, amount }) => [
    `Payout for order #${order}`,
    `${amount} has been sent to your payout account.`,
  ],
  'payout-waiting': ({ order, amount }) => [
    `Payout for order #${order}`,
    `${amount} is ready, and is sent when you have set up your payout account.`,
  ],
  unread: () => ['You have unread messages', 'Sign in to read them.'],
};

export const englishLetters = {
  letters,
  open: 'Open',
  isTest: 'This is a test payment: no money moves.',
  unsubscribe: {
    title: 'E-mail settings',
    action: 'Unsubscribe from these e-mails',
    done: 'You will get no more e-mails of this kind.',
    outdated: 'This link no longer works. You can choose your e-mails in your account’s settings.',
  },
};
