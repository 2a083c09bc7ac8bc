import { defineTexts } from '../dictionary';

export const sellerTexts = defineTexts('seller', {
  genericTitle: 'Seller',
  memberSince: (date: string) => `Member since ${date}`,
  business: (name: string, number: string) => `${name}, organisation number ${number}`,
  listings: 'Listings',
  noListings: 'Nothing for sale right now.',
  reviews: 'Reviews',
  reviewBy: (date: string) => `A buyer, ${date}`,
  notFound: { title: 'Seller not found', text: 'There is no such account, or it has been closed.' },
  browse: 'Browse Products',
});
