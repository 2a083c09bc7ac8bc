import { defineTexts } from '../dictionary';

export const parcelMoneyTexts = defineTexts('parcelMoney', {
  deadlines: {
    buyer: {
      ship: (when: string) =>
        `Unless it is shipped by ${when}, it is cancelled and you are refunded.`,
      complete: (when: string) =>
        `It is completed automatically on ${when}. If something is wrong, report it before then.`,
    },
    seller: {
      ship: (when: string) => `Ship by ${when}, or it is cancelled and refunded.`,
      complete: (when: string) =>
        `It is completed automatically on ${when}, unless the buyer reports a problem.`,
    },
  },
  release: (when: string) =>
    `The share is released on ${when}, when the right of withdrawal has run out.`,
  clockStopped: 'No deadline runs, and the money stays held, until this is settled.',
  holds: {
    uncaptured: 'The card is being charged. The parcel can be shipped once that is done.',
    chargeback:
      'The payment is disputed with the buyer’s bank. Nothing is shipped, refunded or paid out until the bank has decided.',
  },
  neverCharged: 'The card was never charged.',
  refunded: 'Refunded',
  shares: {
    label: 'Payout',
    held: 'Held',
    due: 'Due',
    paid: 'Paid',
    sellers: 'The seller’s share',
    debt: 'To be taken back',
  },
  refund: {
    label: 'Refund',
    lead: (order: string, left: string) =>
      `Choose goods, an amount or both. Up to ${left} of order #${order} can be refunded.`,
    units: (title: string, price: string) => `${title}, ${price} each`,
    amount: 'Amount (SEK)',
    amountHint: 'On top of any goods chosen above.',
    reason: 'Reason',
    effect:
      'The service fee shrinks with the sale. Refunding all of it ends the parcel. A refund cannot be taken back.',
    done: 'The refund has been made.',
    total: 'To be refunded',
    reasonHint: 'It goes into the audit log. Buyer and seller see it if this ends the parcel.',
  },
  repaymentDue: 'Some of the refund has not yet been sent back to the card.',
});
