import * as market from '@/lib/market/sellers';
import { createLiveStore } from './live-store';
import { forAnyone } from './session';

export const useSellerProfile = createLiveStore(forAnyone(market.getSellerProfile));
export const useSellerProducts = createLiveStore(forAnyone(market.listSellerProducts), {
  keepForBack: true,
});
export const useReviews = createLiveStore(forAnyone(market.listReviews));
