import { isLost, priceFor, type AgreedItem, type Cart } from '@/lib/domain/cart';
import { Failure } from '@/lib/domain/failure';
import { isPublic, isSold } from '@/lib/domain/listing';
import { now } from '@/lib/domain/time';
import { readAs, writeAs, type Token } from './actor';
import { findLines, findUsableOffer, GUEST, readCart, unitsOf } from './cart-lines';
import type { Writer } from './db/tables';
import { read, write } from './db/transaction';
import { newId } from './web-crypto';

function writeCart(
  token: Token,
  work: (tables: Writer, ownerId: string) => Promise<void>,
): Promise<void> {
  if (!token) return write((tables) => work(tables, GUEST));
  return writeAs(token, (tables, actor) => work(tables, actor.id));
}

/** Adds one unit. An accepted offer prices the first. */
export function addToCart(token: Token, listingId: string): Promise<void> {
  return writeCart(token, async (tables, ownerId) => {
    const listing = await tables.get('listings', listingId);
    const lines = await findLines(tables, ownerId);
    if (!listing || !isPublic(listing)) throw new Failure('listing-not-found');
    if (listing.sellerId === ownerId) throw new Failure('own-listing');
    if (isSold(listing)) throw new Failure('listing-sold');
    if (unitsOf(lines, listingId) >= listing.stock)
      throw new Failure('stock-limit', { count: listing.stock });

    const usable = await findUsableOffer(tables, ownerId, listingId);
    const offer = lines.some(({ offerId }) => offerId === usable?.id) ? undefined : usable;
    const offerId = offer?.id ?? null;
    const line = lines.find((held) => held.listingId === listingId && held.offerId === offerId) ?? {
      id: newId(),
      ownerId,
      listingId,
      offerId,
      quantity: 0,
      agreedPrice: priceFor(listing, offer),
      createdAt: now(),
    };
    await tables.put('cartLines', { ...line, quantity: line.quantity + 1 });
  });
}

/** Takes units off a line, all of them unless told. A step lets quick presses and other tabs count. */
export function removeFromCart(token: Token, lineId: string, units = Infinity): Promise<void> {
  return writeCart(token, async (tables, ownerId) => {
    const line = await tables.get('cartLines', lineId);
    if (line?.ownerId !== ownerId) return;
    const quantity = line.quantity - Math.max(1, Math.floor(units));
    await (quantity > 0
      ? tables.put('cartLines', { ...line, quantity })
      : tables.delete('cartLines', lineId));
  });
}

/** Drops what cannot be bought, lowers quantities to the stock, and agrees to the prices `seen`. */
export function acceptCartChanges(token: Token, seen: AgreedItem[]): Promise<void> {
  return writeCart(token, async (tables, ownerId) => {
    const { items } = await readCart(tables, ownerId);
    for (const item of items.filter(({ change }) => change)) {
      const line = await tables.get('cartLines', item.id);
      const agreedPrice = seen.find(({ id }) => id === item.id)?.unitPrice;
      if (!line || agreedPrice === undefined) continue;
      // Only the change that was shown: a new price behind a lower stock is pointed out next.
      const mend =
        item.change?.kind === 'stock' ? { quantity: item.change.available } : { agreedPrice };
      if (isLost(item)) await tables.delete('cartLines', line.id);
      else await tables.put('cartLines', { ...line, ...mend, offerId: item.offerId });
    }
  });
}

export function getCart(token: Token): Promise<Cart> {
  if (!token) return read((tables) => readCart(tables, GUEST));
  return readAs(token, (tables, actor) => readCart(tables, actor.id));
}
