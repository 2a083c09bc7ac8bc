import { isPublic, type Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import type { Reader } from '@/lib/storage/store';
import { findBlock } from '../safety/barriers';

export async function requirePublicListing(tables: Reader, id: string): Promise<Listing> {
  const listing = await tables.get('listings', id);
  if (!listing || !isPublic(listing)) throw new Failure('listing-not-found');
  return listing;
}

/** In someone's own lists, cart, threads and notifications, a block hides the other's listings. */
export async function isShownTo(
  tables: Reader,
  listing: Listing,
  accountId: string,
): Promise<boolean> {
  return isPublic(listing) && !(await findBlock(tables, accountId, listing.sellerId));
}

export async function keepShownTo(
  tables: Reader,
  listings: Listing[],
  accountId: string,
): Promise<Listing[]> {
  const shown = await Promise.all(listings.map((listing) => isShownTo(tables, listing, accountId)));
  return listings.filter((_, index) => shown[index]);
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
