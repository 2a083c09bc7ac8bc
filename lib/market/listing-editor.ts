import type { Rating } from '@/lib/domain/account/account';
import type { Listing } from '@/lib/domain/catalog/listing';
import { ratingOf } from '@/lib/domain/orders/review';
import { readAs, type Token } from './actor';

// What the editor reads: the listing, and the rating that its preview card shows.

export function getOwnListing(token: Token, id: string): Promise<Listing | null> {
  return readAs(token, async (tables, seller) => {
    const listing = await tables.get('listings', id);
    return listing?.sellerId === seller.id ? listing : null;
  });
}

export function getOwnRating(token: Token): Promise<Rating> {
  return readAs(token, async (tables, seller) =>
    ratingOf(await tables.where('reviews', 'sellerId', seller.id)),
  );
}
