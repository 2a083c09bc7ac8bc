import { isPublic, type Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import type { Reader } from '@/lib/storage/store';

export async function requirePublicListing(tables: Reader, id: string): Promise<Listing> {
  const listing = await tables.get('listings', id);
  if (!listing || !isPublic(listing)) throw new Failure('listing-not-found');
  return listing;
}

export async function requireOwnListing(
  tables: Reader,
  sellerId: string,
  id: string,
): Promise<Listing> {
  const listing = await tables.get('listings', id);
  if (listing?.sellerId !== sellerId) throw new Failure('not-yours');
  return listing;
}

/** All of them, or a refusal. */
export async function requireOwnListings(
  tables: Reader,
  sellerId: string,
  ids: string[],
): Promise<Listing[]> {
  const own = (await tables.getMany('listings', ids)).filter(
    (listing) => listing.sellerId === sellerId,
  );
  if (own.length < ids.length) throw new Failure('not-yours');
  return own;
}
