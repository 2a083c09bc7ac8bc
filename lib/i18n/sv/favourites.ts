import type { favouriteTexts } from '../en/favourites';

export const favourites: typeof favouriteTexts.en = {
  title: 'Favoriter',
  liked: 'Gillade annonser',
  empty: {
    title: 'Inga favoriter än',
    text: 'Tryck på hjärtat på en annons, så får du veta om priset sänks.',
  },
  browse: 'Utforska varor',
  remove: 'Ta bort',
  searches: 'Sparade sökningar',
  noSearches: 'Spara en sökning på marknadsplatsen, så får du veta när något nytt matchar.',
  everything: 'Alla annonser',
};
