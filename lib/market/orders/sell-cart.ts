import { newId } from '@/lib/crypto/web-crypto';
import { isAsAgreed, type AgreedItem, type Cart, type CartItem } from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import type { Order } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import {
  composeOrder,
  type ComposedOrder,
  type Purchase,
  type PurchasedItem,
} from '@/lib/domain/orders/purchase';
import { now } from '@/lib/domain/time';
import { deleteWhere } from '@/lib/storage/helpers';
import type { Reader, Writer } from '@/lib/storage/store';
import { readCart } from '../cart/cart-lines';
import { notify } from '../notifications/notify';
import { bookSale } from '../payments/settle';

/** `agreed` is the cart as the buyer saw it. It is only compared: prices come from the listings. */
export async function requireAgreedCart(
  tables: Reader,
  buyerId: string,
  agreed: AgreedItem[],
): Promise<Cart> {
  const cart = await readCart(tables, buyerId);
  if (cart.items.length === 0) throw new Failure('cart-empty');
  if (!isAsAgreed(cart, agreed)) throw new Failure('cart-changed');
  return cart;
}

async function takeFromStock(tables: Writer, item: CartItem): Promise<PurchasedItem> {
  const listing = await tables.get('listings', item.listingId);
  const seller = listing && (await tables.get('accounts', listing.sellerId));
  if (!listing || !seller || listing.stock < item.quantity) throw new Failure('cart-changed');
  await tables.put('listings', { ...listing, stock: listing.stock - item.quantity });
  const { quantity, unitPrice, offerId } = item;
  const offer = offerId && (await tables.get('offers', offerId));
  if (offer) await tables.put('offers', { ...offer, status: 'used' });
  return { listing, seller, quantity, unitPrice, offerId };
}

/** Turns the cart into an order. A second attempt finds it empty, so there is never a second. */
export async function sellCart(
  tables: Writer,
  cart: Cart,
  purchase: Omit<Purchase, 'items' | 'newId' | 'createdAt'>,
): Promise<ComposedOrder> {
  const items: PurchasedItem[] = [];
  for (const item of cart.items) items.push(await takeFromStock(tables, item));
  await deleteWhere(tables, 'cartLines', 'ownerId', [purchase.buyerId]);
  const composed = composeOrder({ ...purchase, createdAt: now(), items, newId });
  await tables.add('orders', composed.order);
  await tables.add('parcels', composed.parcels);
  await tables.add('orderLines', composed.lines);
  await bookSale(tables, composed);
  return composed;
}

/** Once the card has been charged. */
export async function announceOrder(
  tables: Writer,
  order: Order,
  parcels: Parcel[],
): Promise<void> {
  const { id: orderId, buyerId } = order;
  await notify(tables, buyerId, { kind: 'order-placed', orderId, amount: order.totalAmount });
  for (const { sellerId, subtotal: amount } of parcels) {
    await notify(tables, sellerId, { kind: 'sale', orderId, personId: buyerId, amount });
  }
}
