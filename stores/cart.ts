import * as market from '@/lib/market/cart';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useCart = createLiveStore(market.getCart);

export const addToCart = withSession(market.addToCart);

export const removeFromCart = withSession(market.removeFromCart);
export const acceptCartChanges = withSession(market.acceptCartChanges);
