import { getCart } from '@/lib/market/cart-lines';
import { createLiveStore } from './live-store';
import { onDemand } from './session';

export const useCart = createLiveStore(getCart);

const command = onDemand(() => import('@/lib/market/cart'));

export const addToCart = command('addToCart');
export const addOfferToCart = command('addOfferToCart');
export const removeFromCart = command('removeFromCart');
export const acceptCartChanges = command('acceptCartChanges');
