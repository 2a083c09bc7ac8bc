import { priceFor } from '@/lib/domain/cart/cart';
import {
  isPublic,
  isRelatedTo,
  isSold,
  RELATED_COUNT,
  toProduct,
  type Product,
  type ProductCard,
} from '@/lib/domain/catalog/listing';
import { now, stockholmDay } from '@/lib/domain/time';
import { startingWith } from '@/lib/storage/browser/rows';
import { read, write } from '@/lib/storage/browser/transaction';
import { findActor, type Token } from '../actor';
import { findUsableOffer } from '../cart/cart-lines';
import { countViews, toCards } from './product-cards';

/** Null when there is no such listing, or none that this visitor may see. */
export function getProduct(token: Token, id: string): Promise<Product | null> {
  return read(async (tables) => {
    const [listing, actor] = await Promise.all([
      tables.get('listings', id),
      findActor(tables, token),
    ]);
    if (!listing || !(isPublic(listing) || listing.sellerId === actor?.id)) return null;

    const [[card], likes, like, offer] = await Promise.all([
      toCards(tables, [listing]),
      tables.count('likes', 'listingId', id),
      actor && tables.get('likes', [actor.id, id]),
      actor && findUsableOffer(tables, actor.id, id),
    ]);
    const isLiked = Boolean(like);
    const offerPrice = offer && !isSold(listing) ? priceFor(listing, offer) : null;
    return card ? toProduct(listing, card, { likes, isLiked, offerPrice }) : null;
  });
}

/** The newest others that are for sale in the listing's category. */
export function listRelated(id: string): Promise<ProductCard[]> {
  return read(async (tables) => {
    const listing = await tables.get('listings', id);
    if (!listing || !isPublic(listing)) return [];
    const category = startingWith(listing.category);
    const related = await tables.last('listings', 'category,shelvedAt', category, {
      limit: RELATED_COUNT,
      keep: (other) => isRelatedTo(listing, other),
    });
    return toCards(tables, related);
  });
}

/** A seller looking at their own listing is no view. */
export function recordView(token: Token, listingId: string): Promise<void> {
  const day = stockholmDay(now());
  return write(async (tables) => {
    const listing = await tables.get('listings', listingId);
    const actor = await findActor(tables, token);
    if (!listing || !isPublic(listing) || listing.sellerId === actor?.id) return;

    const today = await tables.get('dailyViews', [day, listingId]);
    await tables.put('dailyViews', { day, listingId, count: (today?.count ?? 0) + 1 });
    await tables.put('viewTotals', { listingId, count: (await countViews(tables, listingId)) + 1 });
  });
}
