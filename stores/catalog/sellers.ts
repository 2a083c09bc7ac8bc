import { liveQuery } from '../market/live-store';

export const useSellerProfile = liveQuery('catalog.getSellerProfile');
export const useSellerProducts = liveQuery('catalog.listSellerProducts', { keepForBack: true });
export const useReviews = liveQuery('catalog.listReviews');
