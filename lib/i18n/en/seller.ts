import { defineTexts } from '../dictionary';

export const sellerTexts = defineTexts('seller', {
  genericTitle: 'Seller',
  memberSince: (date: string) => `Member since ${date}`,
  about: 'About the seller',
  listings: 'Listings',
  noListings: 'Nothing for sale right now.',
  reviews: 'Reviews',
  reviewBy: (date: string) => `A buyer, ${date}`,
  notFound: { title: 'Seller not found', text: 'There is no such account, or it has been closed.' },
  browse: 'Browse Products',
  isAway: 'This seller is away for now.',
});
