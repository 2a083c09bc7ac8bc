import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useSellerProfile = liveQuery('catalog.getSellerProfile', { keepForBack: true });
export const useReviews = liveQuery('catalog.listReviews', {
  keepPrevious: true,
  keepForBack: true,
});

export const setShopHeader = command('account.setShopHeader');
export const answerReview = command('orders.answerReview');
