import { isLost, type AgreedItem, type Cart } from '@/lib/domain/cart';
import { Failure } from '@/lib/domain/failure';
import { isPublic, isSold, type Listing } from '@/lib/domain/listing';
import { now } from '@/lib/domain/time';
import { readAs, writeAs, type Token } from './actor';
import { findLines, GUEST, readCart } from './cart-lines';
import type { Reader, Writer } from './db/tables';
import { read, write } from './db/transaction';
import { newId } from './web-crypto';

function writeCart(
  token: Token,
  work: (tables: Writer, ownerId: string) => Promise<void>,
): Promise<void> {
  if (!token) return write((tables) => work(tables, GUEST));
  return writeAs(token, (tables, actor) => work(tables, actor.id));
}

async function requireStock(
  tables: Reader,
  ownerId: string,
  listingId: string,
  quantity: number,
): Promise<Listing> {
  const listing = await tables.get('listings', listingId);
  if (!listing || !isPublic(listing)) throw new Failure('listing-not-found');
  if (listing.sellerId === ownerId) throw new Failure('own-listing');
  if (isSold(listing)) throw new Failure('listing-sold');
  if (quantity > listing.stock) throw new Failure('stock-limit', { count: listing.stock });
  return listing;
}

export function getCart(token: Token): Promise<Cart> {
  if (!token) return read((tables) => readCart(tables, GUEST));
  return readAs(token, (tables, actor) => readCart(tables, actor.id));
}

export function addToCart(token: Token, listingId: string): Promise<void> {
  return writeCart(token, async (tables, ownerId) => {
    const lines = await findLines(tables, ownerId);
    const existing = lines.find((line) => line.listingId === listingId && !line.offerId);
    const quantity = (existing?.quantity ?? 0) + 1;
    const listing = await requireStock(tables, ownerId, listingId, quantity);
    const line = existing ?? {
      id: newId(),
      ownerId,
      listingId,
      offerId: null,
      agreedPrice: listing.price,
      createdAt: now(),
    };
    await tables.put('cartLines', { ...line, quantity });
  });
}

/** A step rather than a new total, so that quick presses and other tabs all count. 0 removes. */
export function stepQuantity(token: Token, lineId: string, step: 1 | -1): Promise<void> {
  return writeCart(token, async (tables, ownerId) => {
    const line = await tables.get('cartLines', lineId);
    if (line?.ownerId !== ownerId) return;
    const quantity = line.quantity + step;
    if (quantity <= 0) return tables.delete('cartLines', lineId);
    if (step > 0) await requireStock(tables, ownerId, line.listingId, quantity);
    await tables.put('cartLines', { ...line, quantity });
  });
}

export function removeFromCart(token: Token, lineId: string): Promise<void> {
  return writeCart(token, async (tables, ownerId) => {
    const line = await tables.get('cartLines', lineId);
    if (line?.ownerId === ownerId) await tables.delete('cartLines', lineId);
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
      else await tables.put('cartLines', { ...line, ...mend });
    }
  });
}
