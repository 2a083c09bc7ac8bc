import {
  DAYS_AFTER_DELIVERY,
  DAYS_AFTER_SHIPPING,
  DAYS_TO_SHIP,
} from '@/lib/domain/orders/deadlines';
import { WITHDRAWAL_DAYS } from '@/lib/domain/orders/withdrawal';
import { BRAND, IS_HOSTED, SERVICE_FEE_PERCENT } from '@/lib/settings';
import { defineTexts } from '../dictionary';

export const termsTexts = defineTexts('terms', {
  title: 'Terms of Service',
  updated: 'Last updated: December 2024',
  version: (version: string) => `Version ${version}`,
  sections: [
    {
      title: 'The service',
      paragraphs: [
        IS_HOSTED
          ? `${BRAND} lets adults list and buy goods. A sale is between the buyer and the seller.`
          : `${BRAND} lets adults list and buy goods. A sale is between the buyer and the seller. The site runs entirely in your browser, and clearing the browser's data removes everything.`,
      ],
    },
    {
      title: 'Who may use it',
      paragraphs: [
        'You must be 18 or older. Keep your password and your recovery code to yourself.',
      ],
    },
    {
      title: 'Selling',
      paragraphs: [
        'Describe and show your goods honestly, and clean second-hand goods before you send them. Services, unlawful goods, and anything involving minors or made without consent are forbidden. If you sell as a business, say so in your profile.',
      ],
    },
    {
      title: 'Prices and fees',
      paragraphs: [
        `Prices are in SEK and include tax. Shipping is free. A service fee of ${SERVICE_FEE_PERCENT} percent on successful transactions comes off the seller's proceeds. An accepted offer is that buyer's price for one unit, for 48 hours.`,
      ],
    },
    {
      title: 'Payment and deadlines',
      paragraphs: [
        `The seller’s share is held until the parcel is completed and any right of withdrawal has run out. A parcel that is not shipped within ${DAYS_TO_SHIP} days is cancelled and refunded. It is completed ${DAYS_AFTER_DELIVERY} days after the buyer confirms delivery, or ${DAYS_AFTER_SHIPPING} days after shipping if they say nothing, which then counts as delivery. A reported problem or a chargeback stops the clock. A share that is refunded or charged back after its payout is taken back.`,
      ],
    },
    {
      title: 'Cancelling and withdrawing',
      paragraphs: [
        `Either side may cancel a parcel until it is shipped. You may withdraw from a purchase from a business until ${WITHDRAWAL_DAYS} days after delivery, except for sealed hygiene goods that you have opened. Private sales carry no right of withdrawal. If something is wrong with a parcel, report it from the order and settle it with the seller, or call in staff.`,
      ],
    },
    {
      title: 'Conduct',
      paragraphs: [
        'Do not deceive, harass, threaten or spam. Keep contact details and other ways to pay out of listings, and pay only at checkout.',
      ],
    },
    {
      title: 'Moderation',
      paragraphs: [
        'Listings may be reviewed before they are published, and their text is checked automatically for certain words, contact details and ways to pay. Anyone can report a listing, and members can report messages and sellers. A report about minors or consent can hide a listing until a moderator has looked.',
        'A moderator may take down a listing, remove a message or a review, give a warning, or suspend or delete an account. Short of deletion, you get the reasons under Decisions, or when you try to sign in, and can appeal there once within six months. About a deletion, use the contact page.',
      ],
    },
    {
      title: 'Leaving',
      paragraphs: [
        'You can delete your account at any time in Settings. Parcels that you have not yet shipped are then cancelled. Where real money has moved, your parcels must first be finished and your balance settled.',
      ],
    },
  ],
});
