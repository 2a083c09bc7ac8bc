import { BRAND, IS_HOSTED } from '@/lib/settings';
import type { ArticleSection } from '../article';
import { defineTexts } from '../dictionary';

const sections: ArticleSection[] = [
  {
    title: 'Where your data is',
    paragraphs: [
      IS_HOSTED
        ? `In a database on the server that runs ${BRAND}, which its operator can reach. This browser keeps your sign-in, your choices and what you have typed but not sent.`
        : `${BRAND} has no server of its own. Everything is stored in this browser, on this device. It is not encrypted there: anyone who can use this browser profile, the administrator included, can reach it.`,
    ],
  },
  {
    title: 'What is stored',
    paragraphs: [
      'Your e-mail address, username and a salted hash of your password. Your profile, listings and photos; your cart, orders and shipping addresses; messages, offers, favourites, saved searches, reviews, reports, moderators’ decisions and notes, the terms that you have accepted, and what you send through the contact form. Each tab notes which products it has opened, so as to count a view once, until it closes or you sign out.',
      'Of a card, only the brand and the last four digits. Your date of birth is checked and never stored. Location and camera data are removed from photos.',
    ],
  },
  {
    title: 'Who sees what',
    paragraphs: [
      'Everyone sees your username, profile and listings. A seller sees your username and the name and address for their own parcel, until it can no longer come back, but not your e-mail address, your card or the rest of your order. Photos in messages are seen by the staff only in a case. Reviews are shown without your name.',
      'The administrator sees accounts, orders and messages. Looking at messages is recorded in an audit log.',
    ],
  },
  {
    title: 'What leaves this device',
    paragraphs: [
      IS_HOSTED
        ? 'What you search for, open and send goes to the server. It uses your IP address to limit abuse, keeps a hash of it for about an hour, and does not log it. If the operator allows linked pictures, they are fetched from their own hosts, with no referrer. If the operator has turned Stripe on, the card form at checkout comes from Stripe. There are no adverts or trackers.'
        : 'The host sees which files you fetch, as with any website. A picture that a seller has linked to is fetched from its own host, with no referrer. If the operator has turned Stripe on, the card form at checkout comes from Stripe. There are no adverts or trackers.',
    ],
  },
  {
    title: 'Cookies and storage',
    paragraphs: [
      IS_HOSTED
        ? 'Cookies hold your sign-in and a guest’s cart, for at most 30 days. With your consent this browser also remembers recently viewed products, and the server counts search terms with no link to you. Change your choices from the footer. Withdrawing consent deletes the list of products; the counts cannot be traced to you, and stay.'
        : 'The site sets no cookies; it uses browser storage. With your consent it also remembers recently viewed products, and counts search terms with no link to you. Change your choices from the footer. Withdrawing consent deletes what was kept.',
    ],
  },
  {
    title: 'Downloading and erasing',
    paragraphs: [
      'In Settings you can download all your data, delete your account, or erase everything that the site holds in this browser. When you delete your account, what you wrote is erased, except as evidence in an open case, or for six months after a decision about minors or consent, which may be given to the police. The people you dealt with keep their orders and their own messages, and a parcel under way keeps its address until it arrives.',
    ],
  },
];

export const privacyTexts = defineTexts('privacy', {
  title: 'Privacy Policy',
  updated: 'Last updated: December 2024',
  sections,
  payments: {
    title: 'Payments',
    paragraphs: [
      'Stripe gets your card, the amount and the order’s number, but from us neither your name nor what you bought. A seller who wants payouts gives Stripe their identity and bank details.',
      'The books keep amounts, dates and a seller’s reference at Stripe also after an account is deleted, and only the shop’s owners see them. Sellers over the DAC7 threshold may be reported to the Tax Agency.',
    ],
  },
  mail: {
    title: 'E-mail',
    paragraphs: [
      'Apart from the code that confirms it, e-mail goes only to your account’s confirmed address, or to one that you give in a report or the contact form, through the operator’s mail server. It names no product, quotes no message and has no pictures. A hash of an address that codes are sent to is kept for a day, to limit abuse.',
    ],
  },
  rights: {
    gdpr: {
      title: 'Your rights in the EU (GDPR)',
      paragraphs: [
        'You may ask for access, correction, erasure, restriction and a portable copy of your data, object to its use, and withdraw consent. In Sweden you can complain to Integritetsskyddsmyndigheten (IMY).',
      ],
    },
    ccpa: {
      title: 'Your rights in California (CCPA)',
      paragraphs: [
        'You may ask to know, correct and delete your personal information, without being treated worse for it. None of it is sold or shared.',
      ],
    },
    pdpa: {
      title: 'Your rights in Singapore (PDPA)',
      paragraphs: [
        'You may ask for access to and correction of your personal data, and withdraw your consent to its use.',
      ],
    },
    lgpd: {
      title: 'Your rights in Brazil (LGPD)',
      paragraphs: [
        'You may ask for confirmation, access, correction, anonymisation, portability and deletion of your data, and withdraw consent.',
      ],
    },
  },
});
