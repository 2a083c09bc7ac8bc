import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const parcelTexts = defineTexts('parcel', {
  timeline: 'Timeline',
  by: {
    buyer: 'by the buyer',
    seller: 'by the seller',
    deadline: 'automatically, at its deadline',
    payment: 'as the payment failed or was taken back',
    admin: 'by a moderator',
  },
  carrier: 'Carrier',
  carriers: {
    postnord: 'PostNord',
    dhl: 'DHL',
    instabox: 'Instabox',
    budbee: 'Budbee',
    other: 'Another carrier',
  },
  trackingNumber: 'Tracking number',
  trackWith: (carrier: string) => `Track with ${carrier}`,
  reason: 'Reason',
  whatHappened: 'What is wrong?',
  actions: {
    ship: { label: 'Mark as shipped', text: 'The buyer gets the tracking number at once.' },
    deliver: { label: 'Mark as delivered', text: 'Confirm that the parcel has reached the buyer.' },
    complete: {
      label: 'Complete order',
      text: 'Confirm that all is well. After this you can no longer report a problem.',
    },
    cancel: {
      label: 'Cancel order',
      text: 'This parcel will not be sent. It is refunded, and its goods go back on sale.',
    },
    reportProblem: {
      label: 'Report a problem',
      text: 'The seller is asked to put it right, and is not paid meanwhile. You can call in staff at any time.',
    },
    withdraw: {
      label: 'Withdraw from purchase',
      text: 'You send the goods back, and the seller refunds them. You need give no reason.',
    },
    receiveReturn: {
      label: 'Return received',
      text: 'This refunds the buyer and closes the parcel. Its goods go back in stock, unless you asked for them back over a problem.',
    },
    acceptRefund: {
      label: 'Accept refund',
      text: 'You keep the goods and the refund. This settles the problem and completes the parcel.',
    },
    acceptReturn: {
      label: 'Accept return',
      text: 'You send the goods back at the seller’s cost, and are refunded when they have arrived.',
    },
    closeProblem: {
      label: 'Close problem',
      text: 'The problem is solved, and the parcel counts as delivered.',
    },
  },
  correctTracking: {
    label: 'Change tracking number',
    text: 'The buyer is told of the new number.',
  },
  withdrawal: {
    acknowledge: 'I withdraw from this purchase and will return the goods.',
    acknowledgeSealed:
      'I withdraw from this purchase, and the seals on what I return are unbroken.',
    opened: (title: string) => `I have opened, and keep: ${title}`,
    sealedNote: 'Sealed hygiene goods lose the right of withdrawal once opened.',
    until: (day: string) => `You may withdraw until the end of ${day}.`,
    received: (when: string) =>
      `Withdrawal received ${when}. The goods are to be sent back to the seller within 14 days.`,
    units: (title: string) => `To send back: ${title}`,
    agreed: (when: string) => `Return agreed ${when}. The goods are to be sent back to the seller.`,
    address: (address: string) => `Return address: ${address}`,
    noAddress: 'The seller has given no return address, and is to send it in a message.',
    postage: {
      buyer: 'The buyer pays the return postage.',
      seller: 'The seller pays the return postage.',
    },
  },
  review: {
    write: 'Review seller',
    stars: 'Rating',
    starCount: (count: number) => counted(count, 'star', 'stars'),
    text: 'Review',
    anonymous: 'Shown on the seller’s page, without your name.',
    thanks: 'Thank you for your review.',
  },
});
