import { isPublic, type Listing } from '@/lib/domain/catalog/listing';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import type { ListingRow } from './tables';

export function listingRow(listing: Listing): ListingRow {
  return {
    ...listing,
    shelvedAt: isPublic(listing) ? listing.createdAt : null,
    photoIds: photoIdsOf(listing.images),
  };
}
