import { getCart } from './cart/cart-lines';
import { listArrivals, listCards, listProducts } from './catalog/catalog';
import { listLiked } from './catalog/liked';
import { getProduct, listRelated, recordView } from './catalog/product';
import { countUnread } from './notifications/unread';
import { getSession, keepAlive, signOut } from './session/session';

/** What browsing needs before anyone has pressed anything, and what quick exit cannot wait for. */
export const FIRST_VIEW = {
  'session.getSession': getSession,
  'session.keepAlive': keepAlive,
  'session.signOut': signOut,
  'catalog.listProducts': listProducts,
  'catalog.listArrivals': listArrivals,
  'catalog.listCards': listCards,
  'catalog.listLiked': listLiked,
  'catalog.getProduct': getProduct,
  'catalog.listRelated': listRelated,
  'catalog.recordView': recordView,
  'cart.getCart': getCart,
  'notifications.countUnread': countUnread,
};
