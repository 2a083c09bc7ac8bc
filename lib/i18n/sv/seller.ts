import type { sellerTexts } from '../en/seller';

export const seller: typeof sellerTexts.en = {
  genericTitle: 'Säljare',
  memberSince: (date) => `Medlem sedan ${date}`,
  about: 'Om säljaren',
  listings: 'Annonser',
  noListings: 'Inget till salu just nu.',
  reviews: 'Omdömen',
  answer: 'Svara',
  yourAnswer: 'Ditt svar',
  answerHint: 'Alla kan läsa det. Nämn inte köparen.',
  sellersAnswer: 'Säljarens svar',
  reviewRemoved: 'Borttaget av en moderator',
  reviewBy: (date) => `En köpare, ${date}`,
  notFound: { title: 'Säljaren hittades inte', text: 'Kontot finns inte eller har avslutats.' },
  browse: 'Utforska varor',
  isAway: 'Säljaren är borta just nu.',
};
