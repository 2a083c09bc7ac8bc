import { defineTexts } from '../dictionary';

export const favouriteTexts = defineTexts('favourites', {
  title: 'Favourites',
  liked: 'Liked listings',
  empty: {
    title: 'No favourites yet',
    text: 'Press the heart on a listing. You are told if its price drops.',
  },
  browse: 'Browse Products',
  remove: 'Remove',
  searches: 'Saved searches',
  noSearches: 'Save a search in the marketplace, and you are told when something new matches.',
  everything: 'All listings',
});
