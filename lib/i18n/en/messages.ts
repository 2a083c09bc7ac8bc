import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const messageTexts = defineTexts('messages', {
  title: 'Messages',
  conversations: 'Conversations',
  youHaveUnread: (count: number) =>
    `You have ${counted(count, 'unread message', 'unread messages')}`,
  unread: 'unread',
  you: 'You',
  youPrefix: 'You: ',
  today: 'Today',
  yesterday: 'Yesterday',
  daysAgo: (days: number) => `${days} days ago`,
  previews: {
    none: 'No messages yet',
    listing: 'Shared a listing',
    offer: 'Made an offer',
    photo: 'Sent a photo',
  },
  empty: {
    title: 'No conversations yet',
    text: 'Ask a seller about anything you find.',
    action: 'Browse Products',
  },
  choose: 'Choose a conversation',
  activeRecently: 'Active recently',
  notFound: 'Thread not found',
  back: 'Back to Conversations',
  history: 'Conversation',
  loadOlder: 'Load older messages',
  jumpToNew: 'New messages',
  payOutside:
    'Pay only at checkout. A payment made outside the site has no buyer protection. This reminder reports nothing.',
  removed: 'This message has been removed.',
  sold: 'Sold',
  goneListing: 'This listing is no longer available.',
  composer: { label: 'Message', placeholder: 'Type a message...', send: 'Send' },
  offer: {
    make: 'Make an offer',
    price: 'Your price (SEK)',
    terms: (asking: string) =>
      `For one unit. The asking price is ${asking}. An offer lapses after 48 hours.`,
    heading: (price: string) => `Offer: ${price}`,
    until: (when: string) => `Valid until ${when}`,
    accept: 'Accept',
    decline: 'Decline',
    counter: 'Counter',
    answering: (price: string) => `Their offer is ${price}.`,
    isMeant: (typed: string) => `Yes, I mean ${typed}`,
    withdraw: 'Withdraw offer',
    buy: 'Add to Cart',
    states: {
      open: 'Waiting',
      accepted: 'Accepted',
      declined: 'Declined',
      withdrawn: 'Withdrawn',
      replaced: 'Replaced by a new offer',
      used: 'Bought',
      lapsed: 'Lapsed',
    },
  },
});
