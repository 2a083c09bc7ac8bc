import { newId } from '@/lib/crypto/web-crypto';
import { addressSchema, type AddressForm } from '@/lib/domain/account/address';
import { isAsAgreed, type AgreedItem, type CartItem } from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import type { CardSummary } from '@/lib/domain/orders/order';
import { composeOrder, type PurchasedItem } from '@/lib/domain/orders/purchase';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/browser/rows';
import { listingRow } from '@/lib/storage/listing-row';
import { writeAs, type Token } from '../actor';
import { readCart } from '../cart/cart-lines';
import { notify } from '../notifications/notify';

export interface Checkout {
  address: AddressForm;
  card: CardSummary;
  /** The cart as the buyer saw it. It is only compared: prices come from the listings. */
  agreed: AgreedItem[];
}

async function takeFromStock(tables: Writer, item: CartItem): Promise<PurchasedItem> {
  const listing = await tables.get('listings', item.listingId);
  const seller = listing && (await tables.get('accounts', listing.sellerId));
  if (!listing || !seller || listing.stock < item.quantity) throw new Failure('cart-changed');

  await tables.put('listings', listingRow({ ...listing, stock: listing.stock - item.quantity }));
  await tables.delete('cartLines', item.id);
  const { quantity, unitPrice, offerId } = item;
  const offer = offerId && (await tables.get('offers', offerId));
  if (offer) await tables.put('offers', { ...offer, status: 'used' });
  return { listing, seller, quantity, unitPrice, offerId };
}

/** Returns the order's id. A second attempt finds the cart empty, so there is never a second order. */
export async function placeOrder(token: Token, checkout: Checkout): Promise<string> {
  const shippingAddress = parseInput(addressSchema, checkout.address);
  const { brand, last4 } = checkout.card;

  return writeAs(token, async (tables, buyer) => {
    const cart = await readCart(tables, buyer.id);
    if (cart.items.length === 0) throw new Failure('cart-empty');
    if (!isAsAgreed(cart, checkout.agreed)) throw new Failure('cart-changed');

    const items: PurchasedItem[] = [];
    for (const item of cart.items) items.push(await takeFromStock(tables, item));

    const { order, parcels, lines } = composeOrder({
      buyerId: buyer.id,
      createdAt: now(),
      card: { brand, last4 },
      shippingAddress,
      items,
      newId,
    });
    await tables.putAll({ orders: [order], parcels, orderLines: lines });
    const orderId = order.id;
    await notify(tables, buyer.id, { kind: 'order-placed', orderId, amount: order.totalAmount });
    for (const { sellerId, subtotal } of parcels) {
      await notify(tables, sellerId, {
        kind: 'sale',
        orderId,
        personId: buyer.id,
        amount: subtotal,
      });
    }
    return orderId;
  });
}
