import { Failure } from '@/lib/domain/failure';
import type { Listing } from '@/lib/domain/listing';
import { listingRow } from './db/listing-row';
import type { Reader, Writer } from './db/tables';
import { claimPhotos, releasePhotos } from './photo-references';

export async function requireOwnListing(
  tables: Reader,
  sellerId: string,
  id: string,
): Promise<Listing> {
  const listing = await tables.get('listings', id);
  if (listing?.sellerId !== sellerId) throw new Failure('not-yours');
  return listing;
}

/** Stores a new or changed listing, and keeps the photos in step. */
export async function storeListing(
  tables: Writer,
  listing: Listing,
  before?: Listing,
): Promise<void> {
  if (listing === before) return;
  await claimPhotos(tables, listing.sellerId, listing.images);
  await tables.put('listings', listingRow(listing));
  if (before) await releasePhotos(tables, before.images);
}

/** Cart lines stay, so that their owners are told; orders have their own copies. */
export async function eraseListing(tables: Writer, listing: Listing): Promise<void> {
  await Promise.all([
    tables.delete('listings', listing.id),
    tables.delete('viewTotals', listing.id),
    tables.deleteWhere('likes', 'listingId', listing.id),
  ]);
  await releasePhotos(tables, listing.images);
}
