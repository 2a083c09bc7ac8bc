import { IS_HOSTED } from '@/lib/build-settings';
import { LIMITS } from '@/lib/domain/limits';
import {
  DAYS_AFTER_DELIVERY,
  DAYS_AFTER_SHIPPING,
  DAYS_TO_SHIP,
} from '@/lib/domain/orders/deadlines';
import { WITHDRAWAL_DAYS } from '@/lib/domain/orders/withdrawal';
import { defineTexts } from '../dictionary';
import { FEE_PERCENT, counted } from '../format';

export const helpTexts = defineTexts('help', {
  title: 'Help',
  search: 'Search the answers',
  found: (count: number) => counted(count, 'answer', 'answers'),
  noMatch: 'No answer matches',
  contact: 'Contact Us',
  answers: {
    data: {
      question: 'Where is my data?',
      answer: IS_HOSTED
        ? 'On the shop’s server, so your account works on any device. This browser keeps only your sign-in and your choices, such as the language and the PIN.'
        : 'In this browser only. All accounts here share one marketplace, and another device has its own. Clearing the site’s data removes everything.',
    },
    discreet: {
      question: 'What does discreet mode do?',
      answer:
        'The crossed-out eye in the header gives the tab a neutral name and icon, blurs pictures until you reveal them, and keeps what you search for out of the address.',
    },
    exit: {
      question: 'What can quick exit hide, and what can it not?',
      answer:
        'The door in the header, or Shift three times, blanks the page, signs you out and opens a weather site in its place. It cannot hide earlier pages in your browser history, other open tabs, a cart filled as a guest, downloaded files, or the visit from your network or from monitoring software. A private window leaves less behind.',
    },
    pin: {
      question: 'How does the PIN work?',
      answer:
        'Set one under Discretion in the footer. It covers the screen when you leave the tab, after two idle minutes and after a reload. It is a privacy screen, not encryption: someone who knows the browser’s developer tools can get past it.',
    },
    payment: {
      question: 'How do I pay?',
      answer:
        'By card at checkout, which says whether money moves. Where it asks for a test card, never enter a real one. Prices include tax, and shipping is free.',
    },
    protection: {
      question: 'When does the seller get my money?',
      answer: `When the parcel is completed and any right of withdrawal has run out. Unshipped after ${DAYS_TO_SHIP} days, it is cancelled and refunded. It is completed ${DAYS_AFTER_DELIVERY} days after you confirm delivery, or ${DAYS_AFTER_SHIPPING} days after shipping, so report a problem before then. Sellers follow their share under Payouts.`,
    },
    seller: {
      question: 'What does the seller see about me?',
      answer:
        'Your username, and the name and address for their parcel. Not your e-mail, your card or what you bought from others. The packing slip does not name the goods.',
    },
    offers: {
      question: 'How do offers work?',
      answer:
        'Press Make an offer on a listing. The seller accepts, declines or counters within 48 hours. An accepted offer is your price for one unit for another 48 hours, but it does not reserve the item.',
    },
    cancel: {
      question: 'Can I cancel or return an order?',
      answer: `Open the order under My Orders. Until a parcel is shipped, either side can cancel it. From a business you can withdraw until ${WITHDRAWAL_DAYS} days after delivery, except for sealed hygiene goods that you have opened. Private sales carry no right of withdrawal, but you can report a problem.`,
    },
    selling: {
      question: 'How do I sell, and what is the fee?',
      answer: `Sign in and choose Sell. Add up to ${LIMITS.photos} photos; their location data is removed. The listing is live at once, unless the shop reviews it first. A fee of ${FEE_PERCENT} % comes off when it sells, and Sales shows what to ship.`,
    },
    spreadsheet: {
      question: 'Can I list many things at once?',
      answer:
        'Yes. Choose Import under My Listings and give it a spreadsheet. You see every row before anything is saved, and you can undo the last import.',
    },
    rejected: {
      question: 'Why was my listing taken down?',
      answer:
        'The reason is shown in My Listings. Edit the listing and resubmit it; it comes back when a moderator approves it.',
    },
    safety: {
      question: 'How do I block or report someone?',
      answer:
        'Block is at the top of a conversation and on a seller’s page. Report is beside each message, listing and seller. The other person is not told who reported them.',
    },
    password: {
      question: 'I forgot my password.',
      answer:
        'Choose Forgot password on the sign-in page and enter the recovery code that you were shown after registering. A code works once, and you can make a new one in Settings. Where the shop sends e-mail, that page can also send you a code.',
    },
    leaving: {
      question: 'How do I download or delete my data?',
      answer:
        'In Settings you can download all your data, delete your account, or erase everything that the site holds in this browser.',
    },
  },
});
