import { defineTexts } from '../dictionary';

export const caseTexts = defineTexts('cases', {
  title: 'Problem',
  statuses: {
    'with-seller': 'Waiting for the seller',
    'with-buyer': 'Waiting for the buyer',
    'with-staff': 'With the staff',
    closed: 'Closed',
  },
  steps: {
    opened: (): string => 'Reported',
    reply: (): string => 'Reply',
    refund: (amount: string) => `Refunded ${amount}`,
    return: (): string => 'Return requested',
    staff: (): string => 'Staff called in',
    closed: (): string => 'Closed',
  },
  returnTo: (address: string) => `To: ${address}. The seller pays the postage.`,
  message: 'Message',
  address: 'Return address',
  answers: {
    reply: { label: 'Reply', text: 'The other party sees this, and so does the staff.' },
    return: {
      label: 'Ask for a return',
      text: 'If the buyer accepts, they send the goods back at your cost, and are refunded when you have them.',
    },
    staff: {
      label: 'Call in staff',
      text: 'A moderator reads the case and your conversation, photos included, and decides. You can still settle it between you.',
    },
  },
  conversation: 'View conversation',
});
