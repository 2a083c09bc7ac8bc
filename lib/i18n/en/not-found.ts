import { defineTexts } from '../dictionary';

export const notFoundTexts = defineTexts('notFound', {
  title: 'Oops! Page Not Found',
  text: 'The address may be mistyped, or the page may have moved.',
  back: 'Go Back',
  home: 'Go to Homepage',
  elsewhere: 'Popular pages',
  products: 'Browse Products',
  sell: 'Sell an Item',
  cart: 'View Cart',
  contact: 'Contact Us',
});
