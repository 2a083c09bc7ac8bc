import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import {
  agreedGoods,
  agreedItemsField,
  isLost,
  priceFor,
  type AgreedItem,
  type CartItem,
  type CartLine,
} from '@/lib/domain/cart/cart';
import { isSold } from '@/lib/domain/catalog/listing';
import { Failure, requireRoom } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { now } from '@/lib/domain/time';
import { countField, idField } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/store';
import { requirePublicListing } from '../catalog/listing-access';
import { command } from '../operation';
import { findBlock } from '../safety/barriers';
import { findLines, findUsableOffer, readCart, unitsOf } from './cart-lines';
import { applyOfferToCart } from './cart-merging';

/** An accepted offer prices the first unit. */
async function addUnit(tables: Writer, ownerId: string, listingId: string): Promise<void> {
  const listing = await requirePublicListing(tables, listingId);
  const [lines, block] = await Promise.all([
    findLines(tables, ownerId),
    findBlock(tables, ownerId, listing.sellerId),
  ]);
  if (listing.sellerId === ownerId) throw new Failure('own-listing');
  if (block) throw new Failure(block === 'you-blocked' ? 'seller-blocked' : 'cannot-buy');
  if (isSold(listing)) throw new Failure('listing-sold');
  if (unitsOf(lines, listingId) >= listing.stock)
    throw new Failure('stock-limit', { count: listing.stock });

  const usable = await findUsableOffer(tables, ownerId, listingId);
  const offer = lines.some(({ offerId }) => offerId === usable?.id) ? undefined : usable;
  const offerId = offer?.id ?? null;
  const line = lines.find((held) => held.listingId === listingId && held.offerId === offerId);
  if (line) return tables.put('cartLines', { ...line, quantity: line.quantity + 1 });

  requireRoom(lines.length, LIMITS.cartLines);
  await tables.put('cartLines', {
    id: newId(),
    ownerId,
    listingId,
    offerId,
    quantity: 1,
    agreedPrice: priceFor(listing, offer),
    ...agreedGoods(listing),
    createdAt: now(),
  });
}

export const addToCart = command({
  access: 'anyone',
  input: v.strictObject({ listingId: idField }),
  run: ({ tables, actor }, { listingId }) => addUnit(tables, actor.id, listingId),
});

/** Makes sure that the offer's unit is in the cart, and never adds one at the full price. */
export const addOfferToCart = command({
  access: 'member',
  input: v.strictObject({ listingId: idField }),
  async run({ tables, actor: buyer }, { listingId }) {
    const offer = await findUsableOffer(tables, buyer.id, listingId);
    if (!offer) throw new Failure('offer-closed');
    const isThere = (await findLines(tables, buyer.id)).some(({ offerId }) => offerId === offer.id);
    if (!isThere) await addUnit(tables, buyer.id, listingId);
  },
});

/** Takes units off a line, all of them unless told. A step lets quick presses and other tabs count. */
export const removeFromCart = command({
  access: 'anyone',
  input: v.strictObject({ lineId: idField, units: v.optional(countField(1, LIMITS.stockMax)) }),
  async run({ tables, actor }, { lineId, units }) {
    const line = await tables.get('cartLines', lineId);
    if (line?.ownerId !== actor.id) return;
    const quantity = line.quantity - (units ?? line.quantity);
    await (quantity > 0
      ? tables.put('cartLines', { ...line, quantity })
      : tables.delete('cartLines', line));
    await applyOfferToCart(tables, actor.id, line.listingId);
  },
});

/** Only the change that was shown: a new price behind a lower stock is pointed out next. */
function mendOf({ change, product, version }: CartItem, shown: AgreedItem): Partial<CartLine> {
  return {
    ...(change?.kind === 'stock'
      ? { quantity: change.available }
      : { agreedPrice: shown.unitPrice }),
    ...(shown.version === version && { agreedTitle: product?.title, agreedVersion: version }),
  };
}

async function acceptChange(
  tables: Writer,
  ownerId: string,
  item: CartItem,
  shown: AgreedItem,
): Promise<void> {
  const lines = await findLines(tables, ownerId);
  const line = lines.find(({ id }) => id === item.id);
  if (!line) return;
  // The unit of a lapsed offer joins the listing's other units.
  const twin =
    line.offerId &&
    !item.offerId &&
    lines.find((other) => other.listingId === line.listingId && !other.offerId);

  await tables.delete('cartLines', line);
  if (isLost(item)) return;
  await tables.put(
    'cartLines',
    twin
      ? { ...twin, quantity: twin.quantity + 1 }
      : { ...line, ...mendOf(item, shown), offerId: item.offerId },
  );
}

/** Drops what cannot be bought, lowers quantities to the stock, and agrees to the prices `seen`. */
export const acceptCartChanges = command({
  access: 'anyone',
  input: v.strictObject({ seen: agreedItemsField }),
  async run({ tables, actor }, { seen }) {
    const { items } = await readCart(tables, actor.id);
    // Offers last, since a lapsed one's unit joins a line that must already have been mended.
    for (const item of items.filter(({ change }) => change).reverse()) {
      const shown = seen.find(({ id }) => id === item.id);
      if (shown) await acceptChange(tables, actor.id, item, shown);
    }
  },
});
