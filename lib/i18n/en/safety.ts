import { defineTexts } from '../dictionary';

export const safetyTexts = defineTexts('safety', {
  block: 'Block',
  unblock: 'Unblock',
  confirmBlock: (username: string) => `Block ${username}?`,
  blockEffect:
    'Until you unblock, neither of you can write to the other, make offers or buy. Parcels on their way can still finish.',
  report: 'Report',
  reportTitles: {
    message: 'Report message',
    listing: 'Report listing',
    seller: 'Report seller',
    review: 'Report review',
  },
  reason: 'Reason',
  reasons: {
    prohibited: 'Prohibited goods or services',
    'minors-or-consent': 'Involves minors or lacks consent',
    fraud: 'Fraud or misleading',
    harassment: 'Harassment or threats',
    spam: 'Spam',
    other: 'Something else',
  },
  details: 'Details',
  name: 'Your name',
  email: 'Your e-mail',
  contactHint: 'Only the staff see these. A report about minors needs neither.',
  mailHint: 'We write there with the outcome.',
  goodFaith: 'I believe in good faith that this is accurate and complete',
  police: 'If a child is in danger, call 112.',
  anonymous: 'The person you report is not told who reported them.',
  receipt: {
    title: 'Report received',
    text: (reference: string) =>
      `Thank you. A moderator will look at it. Your reference is #${reference}.`,
    outcome: 'The outcome will appear in your notifications.',
  },
});
