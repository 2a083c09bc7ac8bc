import { getCart } from '@/lib/market/cart/cart-lines';
import { onDemand } from '../commands';
import { createLiveStore } from '../market/live-store';

export const useCart = createLiveStore(getCart);

const command = onDemand(() => import('@/lib/market/cart/cart'));

export const addToCart = command('addToCart');
export const addOfferToCart = command('addOfferToCart');
export const removeFromCart = command('removeFromCart');
export const acceptCartChanges = command('acceptCartChanges');
