import type { sellerTexts } from '../en/seller';

export const seller: typeof sellerTexts.en = {
  genericTitle: 'Säljare',
  memberSince: (date) => `Medlem sedan ${date}`,
  about: 'Om säljaren',
  listings: 'Annonser',
  noListings: 'Inget till salu just nu.',
  reviews: 'Omdömen',
  reviewBy: (date) => `En köpare, ${date}`,
  notFound: { title: 'Säljaren hittades inte', text: 'Kontot finns inte eller har avslutats.' },
  browse: 'Utforska varor',
  isAway: 'Säljaren är borta just nu.',
};
