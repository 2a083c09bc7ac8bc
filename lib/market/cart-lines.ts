import { findChange, isLost, type Cart, type CartItem, type CartLine } from '@/lib/domain/cart';
import { isPublic } from '@/lib/domain/listing';
import { totalOf } from '@/lib/domain/money';
import { newestFirst } from '@/lib/domain/time';
import type { Reader, Writer } from './db/tables';

export const GUEST = 'guest';

export async function findLines(tables: Reader, ownerId: string): Promise<CartLine[]> {
  return (await tables.where('cartLines', 'ownerId', ownerId)).sort((a, b) => newestFirst(b, a));
}

async function describeLine(tables: Reader, line: CartLine): Promise<CartItem> {
  const listing = await tables.get('listings', line.listingId);
  const { id, listingId, quantity } = line;
  const item = { id, listingId, quantity, change: findChange(line, listing) };
  if (!listing || !isPublic(listing))
    return { ...item, product: null, unitPrice: line.agreedPrice };

  const { title, category, condition, stock, images, price } = listing;
  const product = { title, category, condition, stock, image: images[0] ?? null };
  return { ...item, product, unitPrice: price };
}

/** The cart at today's prices, with what has changed since the buyer agreed to each line. */
export async function readCart(tables: Reader, ownerId: string): Promise<Cart> {
  const lines = await findLines(tables, ownerId);
  const items = await Promise.all(lines.map((line) => describeLine(tables, line)));
  const buyable = items.filter((item) => !isLost(item));
  return {
    items,
    itemCount: buyable.reduce((count, item) => count + item.quantity, 0),
    total: totalOf(buyable),
    hasChanges: items.some((item) => item.change),
  };
}

export async function adoptGuestCart(tables: Writer, accountId: string): Promise<void> {
  const ownLines = await findLines(tables, accountId);
  for (const line of await findLines(tables, GUEST)) {
    const twin = ownLines.find((own) => own.listingId === line.listingId && !own.offerId);
    let { quantity } = line;
    if (twin) {
      const stock = (await tables.get('listings', line.listingId))?.stock ?? 0;
      quantity = Math.max(1, Math.min(quantity + twin.quantity, stock));
      await tables.delete('cartLines', twin.id);
    }
    await tables.put('cartLines', { ...line, ownerId: accountId, quantity });
  }
}
