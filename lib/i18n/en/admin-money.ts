import { DAC7 } from '@/lib/domain/payments/seller-year';
import { defineTexts } from '../dictionary';
import { counted, formatCount } from '../format';

const setbacks: Partial<Record<string, string>> = {
  'no-answer': 'There was no answer.',
  'provider-missing': 'The shop does not have the keys that this order was paid with.',
  'refund-failed': 'The bank sent the refund back.',
  'charged-without-order': 'The card was charged, but there is no order. Refund it at Stripe.',
  'low-balance': 'The balance at Stripe is too low.',
  'nothing-to-reverse': 'The share was not paid through Stripe, or is already back.',
  unexpected: 'An unexpected error, which is in the log.',
};

export const adminMoneyTexts = defineTexts('adminMoney', {
  providers: {
    'test-cards': 'Orders on test cards. No money moves.',
    'stripe-test': 'Orders in Stripe’s test mode. No money moves.',
    stripe: 'Orders paid through Stripe. Test orders are left out.',
  },
  restored: (when: string) =>
    `A backup was restored on ${when}. Charges, refunds, payouts and deadlines wait until the ledger has been checked, below.`,
  figures: {
    held: 'Held for sellers',
    due: 'Owed to sellers',
    owedToBuyers: 'Owed to buyers',
    earned: 'Earned',
    fees: 'Service fees',
    costs: 'The provider’s fees',
    losses: 'Losses',
    fromBank: 'Paid from the shop’s bank',
    paid: 'Paid to sellers',
    withdrawn: 'Set aside for returns',
    contested: 'In open chargebacks',
    atProvider: 'Taken in and not sent on',
  },
  ledger: 'Ledger',
  jobs: {
    title: 'Failed payments and mail',
    none: 'Nothing is failing.',
    what: 'What',
    kinds: {
      checkout: 'Unfinished checkout',
      capture: 'Charge',
      refund: 'Refund',
      payout: 'Payout',
      reversal: 'Taking back a payout',
      sync: 'Update of a payment',
      payee: 'Update of a payout account',
      deadline: 'Deadline',
      mail: 'E-mail',
      unread: 'E-mail',
      suspension: 'Ending a suspension',
      evidence: 'Erasing old evidence',
      batch: 'Erasing deleted listings',
    },
    setbacks,
    answered: (code: string) => `The answer was ${code}.`,
    next: (when: string) => `Next attempt ${when}.`,
    stopped: 'It waits for you.',
    retry: 'Retry',
    retrying: 'It is being tried again.',
    drop: 'Give up',
    elsewhere: {
      label: 'Mark as paid',
      effect:
        'Do this once you have paid it from the shop’s own bank account. It is not tried again.',
    },
    forgive: {
      label: 'Write off',
      effect: 'The seller keeps the money, and the shop bears the loss.',
    },
    note: 'Note for the audit log',
  },
  chargebacks: {
    title: 'Chargebacks',
    none: 'No buyer has disputed a payment.',
    lead: 'Answer them in Stripe’s dashboard. An open one stops its order’s clock, and a lost one counts as a refund.',
    reference: 'At Stripe',
    states: { open: 'Open', won: 'Won', lost: 'Lost' },
  },
  check: {
    title: 'Check against the provider',
    lead: 'Compares the ledger with Stripe’s charges, refunds, transfers and disputes, and enters what it lacks.',
    noGateway: 'Test cards keep no records of their own, so there is nothing to compare with.',
    needsKeys:
      'This database has orders paid through Stripe. Start the shop with its Stripe keys to check them.',
    run: 'Check the ledger',
    running: 'Checking...',
    compared: (count: number, since: string) =>
      `${counted(count, 'movement', 'movements')} since ${since} compared.`,
    booked: (count: number) => `${formatCount(count)} missing from the ledger, and now entered.`,
    differences: (count: number) =>
      count === 0
        ? 'The ledger agrees.'
        : `${counted(count, 'difference remains', 'differences remain')}.`,
    difference: 'Difference',
    problems: {
      'unknown-order': 'Stripe has it, but the shop has no such order.',
      'not-at-provider': 'The ledger has it, but Stripe does not.',
      'other-amount': 'Stripe has another amount.',
    },
    accept: 'Resume anyway',
    acceptEffect: 'Money moves again although the differences remain. Settle those at Stripe.',
  },
  year: {
    title: 'Sellers by quarter',
    lead: `Marks those who pass the DAC7 threshold: ${DAC7.sales} sales, or over ${formatCount(DAC7.euros)} euros, in the year.`,
    year: 'Year',
    rate: 'SEK for one euro',
    rateHint: 'Use the rate that the Tax Agency asks for.',
    export: 'Export CSV',
  },
});
