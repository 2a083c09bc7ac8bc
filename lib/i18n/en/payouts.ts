import type { EntryKind } from '@/lib/domain/payments/ledger';
import { defineTexts } from '../dictionary';

const kinds: Partial<Record<EntryKind, string>> = {
  sale: 'Sale',
  fee: 'Service fee',
  withdrawal: 'Set aside for a return',
  refund: 'Refund',
  'fee-refund': 'Service fee returned',
  payout: 'Payout',
  reversal: 'Payout taken back',
  'paid-elsewhere': 'Payout by bank transfer',
  'debt-forgiven': 'Debt written off',
};

export const payoutTexts = defineTexts('payouts', {
  title: 'Payouts',
  lead: 'Your share of a sale is held until the parcel is completed and any right of withdrawal has run out.',
  held: { label: 'Held', note: 'Until parcels are completed' },
  due: { label: 'Due', note: 'Released, not yet paid' },
  paid: { label: 'Paid', note: 'In all' },
  debt: (amount: string) =>
    `A sale was refunded after it had been paid out, so ${amount} is to be taken back from your payout account.`,
  account: {
    title: 'Payout account',
    states: {
      'not-needed':
        'Payments here use test cards, so you need no account. A share counts as paid when it is released, and no money moves.',
      none: 'Your shares wait until you have given your bank details to Stripe, which pays them out and checks who you are.',
      begun:
        'Stripe does not yet have all that it needs, or is still checking it. Your shares wait until then.',
      ready:
        'Shares are sent to your Stripe account when they are released, and from there to your bank.',
    },
    actions: {
      none: 'Set up payouts',
      begun: 'Continue setting up',
      ready: 'Change payout account',
    },
    leaving: 'You go on to Stripe’s own pages.',
    badges: { none: 'Not set up', begun: 'Not ready', ready: 'Ready' },
  },
  statement: {
    title: 'Monthly statement',
    month: 'Month',
    download: 'Export CSV',
    opening: 'Owed to you at the start',
    closing: 'Owed to you at the end',
    columns: { entry: 'Entry', amount: 'Amount' },
    empty: 'Nothing happened in this month.',
    kinds,
  },
});
