import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { addressSchema } from '@/lib/domain/account/address';
import { agreedItemsField, isAsAgreed, type CartItem } from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import { cardSummarySchema } from '@/lib/domain/orders/order';
import { composeOrder, type PurchasedItem } from '@/lib/domain/orders/purchase';
import { now } from '@/lib/domain/time';
import { deleteWhere } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { readCart } from '../cart/cart-lines';
import { notify } from '../notifications/notify';
import { command } from '../operation';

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

/** Returns the order's id. A second attempt finds the cart empty, so there is never a second order. */
export const placeOrder = command({
  access: 'member',
  input: v.strictObject({
    address: addressSchema,
    card: cardSummarySchema,
    /** The cart as the buyer saw it. It is only compared: prices come from the listings. */
    agreed: agreedItemsField,
  }),
  async run({ tables, actor: buyer }, { address, card, agreed }) {
    const cart = await readCart(tables, buyer.id);
    if (cart.items.length === 0) throw new Failure('cart-empty');
    if (!isAsAgreed(cart, agreed)) throw new Failure('cart-changed');

    const items: PurchasedItem[] = [];
    for (const item of cart.items) items.push(await takeFromStock(tables, item));
    await deleteWhere(tables, 'cartLines', 'ownerId', [buyer.id]);
    const { order, parcels, lines } = composeOrder({
      buyerId: buyer.id,
      createdAt: now(),
      card,
      shippingAddress: address,
      items,
      newId,
    });
    await tables.add('orders', order);
    await tables.add('parcels', parcels);
    await tables.add('orderLines', lines);

    const orderId = order.id;
    await notify(tables, buyer.id, { kind: 'order-placed', orderId, amount: order.totalAmount });
    for (const { sellerId, subtotal: amount } of parcels) {
      await notify(tables, sellerId, { kind: 'sale', orderId, personId: buyer.id, amount });
    }
    return orderId;
  },
});
