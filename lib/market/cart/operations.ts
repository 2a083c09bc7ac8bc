export { acceptCartChanges, addOfferToCart, addToCart, removeFromCart } from './cart';
export { getCart } from './cart-lines';
