import * as market from '@/lib/market/catalog/sellers';
import { forAnyone } from '../commands';
import { createLiveStore } from '../market/live-store';

export const useSellerProfile = createLiveStore(forAnyone(market.getSellerProfile));
export const useSellerProducts = createLiveStore(forAnyone(market.listSellerProducts), {
  keepForBack: true,
});
export const useReviews = createLiveStore(forAnyone(market.listReviews));
