import { agreedItemsOf, type Cart } from '@/lib/domain/cart/cart';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useCart = liveQuery('cart.getCart');

export const addToCart = command('cart.addToCart');
export const addOfferToCart = command('cart.addOfferToCart');
export const removeFromCart = command('cart.removeFromCart');

export function acceptCartChanges(shown: Cart): Promise<void> {
  return command('cart.acceptCartChanges')({ seen: agreedItemsOf(shown) });
}
