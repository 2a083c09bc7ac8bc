import { defineTexts } from '../dictionary';

export const sellerTexts = defineTexts('seller', {
  genericTitle: 'Seller',
  memberSince: (date: string) => `Member since ${date}`,
  about: 'About the seller',
  listings: 'Listings',
  noListings: 'Nothing for sale right now.',
  reviews: 'Reviews',
  answer: 'Answer',
  yourAnswer: 'Your answer',
  answerHint: 'Everyone can read it. Do not name the buyer.',
  sellersAnswer: 'The seller’s answer',
  reviewRemoved: 'Removed by a moderator',
  reviewBy: (date: string) => `A buyer, ${date}`,
  notFound: { title: 'Seller not found', text: 'There is no such account, or it has been closed.' },
  browse: 'Browse Products',
  isAway: 'This seller is away for now.',
});
