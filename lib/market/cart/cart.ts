import { newId } from '@/lib/crypto/web-crypto';
import { isLost, priceFor, type AgreedItem } from '@/lib/domain/cart/cart';
import { isSold } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/browser/rows';
import { writeAs, writeAsAnyone, type Token } from '../actor';
import { requirePublicListing } from '../catalog/listing-access';
import { findLines, findUsableOffer, readCart, unitsOf } from './cart-lines';
import { applyOfferToCart } from './cart-merging';

/** An accepted offer prices the first unit. */
async function addUnit(tables: Writer, ownerId: string, listingId: string): Promise<void> {
  const listing = await requirePublicListing(tables, listingId);
  const lines = await findLines(tables, ownerId);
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
}

export function addToCart(token: Token, listingId: string): Promise<void> {
  return writeAsAnyone(token, (tables, ownerId) => addUnit(tables, ownerId, listingId));
}

/** Makes sure that the offer's unit is in the cart, and never adds one at the full price. */
export function addOfferToCart(token: Token, listingId: string): Promise<void> {
  return writeAs(token, async (tables, buyer) => {
    const offer = await findUsableOffer(tables, buyer.id, listingId);
    if (!offer) throw new Failure('offer-closed');
    const isThere = (await findLines(tables, buyer.id)).some(({ offerId }) => offerId === offer.id);
    if (!isThere) await addUnit(tables, buyer.id, listingId);
  });
}

/** Takes units off a line, all of them unless told. A step lets quick presses and other tabs count. */
export function removeFromCart(token: Token, lineId: string, units = Infinity): Promise<void> {
  return writeAsAnyone(token, async (tables, ownerId) => {
    const line = await tables.get('cartLines', lineId);
    if (line?.ownerId !== ownerId) return;
    const quantity = line.quantity - Math.max(1, Math.floor(units));
    await (quantity > 0
      ? tables.put('cartLines', { ...line, quantity })
      : tables.delete('cartLines', lineId));
    await applyOfferToCart(tables, ownerId, line.listingId);
  });
}

/** Drops what cannot be bought, lowers quantities to the stock, and agrees to the prices `seen`. */
export function acceptCartChanges(token: Token, seen: AgreedItem[]): Promise<void> {
  return writeAsAnyone(token, async (tables, ownerId) => {
    const { items } = await readCart(tables, ownerId);
    // Offers last, since a lapsed one's unit joins a line that must already have been mended.
    for (const item of items.filter(({ change }) => change).reverse()) {
      const lines = await findLines(tables, ownerId);
      const line = lines.find(({ id }) => id === item.id);
      const agreedPrice = seen.find(({ id }) => id === item.id)?.unitPrice;
      if (!line || agreedPrice === undefined) continue;

      // Only the change that was shown: a new price behind a lower stock is pointed out next.
      const mend =
        item.change?.kind === 'stock' ? { quantity: item.change.available } : { agreedPrice };
      // The unit of a lapsed offer joins the listing's other units.
      const twin =
        line.offerId &&
        !item.offerId &&
        lines.find((other) => other.listingId === line.listingId && !other.offerId);
      await tables.delete('cartLines', line.id);
      if (isLost(item)) continue;
      await tables.put(
        'cartLines',
        twin
          ? { ...twin, quantity: twin.quantity + 1 }
          : { ...line, ...mend, offerId: item.offerId },
      );
    }
  });
}
