import {
  editedFrom,
  findChange,
  isLost,
  priceFor,
  versionOf,
  type Cart,
  type CartItem,
  type CartLine,
} from '@/lib/domain/cart/cart';
import { Failure } from '@/lib/domain/failure';
import { mayBuy, type Offer } from '@/lib/domain/messages/offer';
import { totalOf } from '@/lib/domain/money';
import { newestFirst, now } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import { isShownTo } from '../catalog/listing-access';
import { NO_INPUT, query } from '../operation';

/** Oldest first, except that offers lead, since they have first claim on the stock. */
export async function findLines(tables: Reader, ownerId: string): Promise<CartLine[]> {
  const lines = await tables.find('cartLines', 'ownerId', [ownerId]);
  return lines.sort((a, b) => Number(!a.offerId) - Number(!b.offerId) || newestFirst(b, a));
}

export function unitsOf(lines: CartLine[], listingId: string): number {
  return lines.reduce(
    (units, line) => units + (line.listingId === listingId ? line.quantity : 0),
    0,
  );
}

export async function findUsableOffer(
  tables: Reader,
  buyerId: string,
  listingId: string,
): Promise<Offer | undefined> {
  const offers = await tables.find('offers', 'buyerId,listingId', [buyerId, listingId]);
  return offers.find((offer) => mayBuy(offer, buyerId, now()));
}

async function describeLine(
  tables: Reader,
  line: CartLine,
  earlier: CartLine[],
): Promise<CartItem> {
  const { id, ownerId, listingId, quantity } = line;
  const listing = await tables.get('listings', listingId);
  if (!listing || !(await isShownTo(tables, listing, ownerId))) {
    const gone = {
      product: null,
      offerId: null,
      version: '',
      editedFrom: null,
      change: { kind: 'removed' },
    } as const;
    return { id, listingId, quantity, unitPrice: line.agreedPrice, ...gone };
  }

  const usable = line.offerId ? await findUsableOffer(tables, ownerId, listingId) : undefined;
  const offer = usable?.id === line.offerId ? usable : undefined;
  const unitPrice = priceFor(listing, offer);
  const change = findChange(line, listing, unitPrice, unitsOf(earlier, listingId));
  const { title, category, condition, size, colour, images } = listing;
  const product = { title, category, condition, size, colour, image: images[0] ?? null };
  const goods = { version: versionOf(listing), editedFrom: editedFrom(line, listing) };
  return {
    id,
    listingId,
    quantity,
    unitPrice,
    ...goods,
    product,
    offerId: offer?.id ?? null,
    change,
  };
}

/** The cart at today's prices, with what has changed since the buyer agreed to each line. */
export async function readCart(tables: Reader, ownerId: string): Promise<Cart> {
  const lines = await findLines(tables, ownerId);
  const items = await Promise.all(
    lines.map((line, index) => describeLine(tables, line, lines.slice(0, index))),
  );
  const buyable = items.filter((item) => !isLost(item));
  return {
    items,
    itemCount: buyable.reduce((count, item) => count + item.quantity, 0),
    total: totalOf(buyable),
    hasChanges: items.some((item) => item.change),
  };
}

export const getCart = query({
  access: 'anyone',
  input: NO_INPUT,
  async run({ tables, actor, caller }) {
    if (caller.token !== null && !actor.account) throw new Failure('signed-out');
    return readCart(tables, actor.id);
  },
  topics: ({ answer, actor }) => [
    `cart:${actor.id}`,
    `offers:${actor.id}`,
    `blocks:${actor.id}`,
    ...(answer.items.some(({ offerId }) => offerId) ? (['clock'] as const) : []),
    ...answer.items.map(({ listingId }) => `listing:${listingId}` as const),
  ],
});
