import { newId } from '@/lib/crypto/web-crypto';
import { priceFor } from '@/lib/domain/cart/cart';
import type { Writer } from '@/lib/storage/store';
import { findLines, findUsableOffer, unitsOf } from './cart-lines';

/** If the listing is already in the buyer's cart, one unit of it gets the accepted price. */
export async function applyOfferToCart(
  tables: Writer,
  buyerId: string,
  listingId: string,
): Promise<void> {
  const offer = await findUsableOffer(tables, buyerId, listingId);
  const listing = await tables.get('listings', listingId);
  const lines = (await findLines(tables, buyerId)).filter((line) => line.listingId === listingId);
  const [line] = lines;
  if (!offer || !listing || !line || lines.some(({ offerId }) => offerId === offer.id)) return;

  await tables.put('cartLines', {
    ...line,
    offerId: offer.id,
    quantity: 1,
    agreedPrice: priceFor(listing, offer),
  });
  if (line.quantity > 1)
    await tables.put('cartLines', { ...line, id: newId(), quantity: line.quantity - 1 });
}

export async function adoptGuestCart(
  tables: Writer,
  guest: string,
  accountId: string,
): Promise<void> {
  const ownLines = await findLines(tables, accountId);
  for (const line of await findLines(tables, guest)) {
    const { listingId } = line;
    const held = unitsOf(ownLines, listingId);
    const stock = (await tables.get('listings', listingId))?.stock ?? 0;
    const added = held === 0 ? line.quantity : Math.min(line.quantity, stock - held);
    const twin = ownLines.find((own) => own.listingId === listingId && !own.offerId);

    await tables.delete('cartLines', line);
    if (added <= 0) continue;
    await tables.put('cartLines', {
      ...(twin ?? line),
      ownerId: accountId,
      quantity: (twin?.quantity ?? 0) + added,
    });
    await applyOfferToCart(tables, accountId, listingId);
  }
}
