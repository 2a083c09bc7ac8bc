export { acceptCartChanges, addOfferToCart, addToCart, getCart, removeFromCart } from './cart';
