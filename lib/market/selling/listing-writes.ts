import type { Listing } from '@/lib/domain/catalog/listing';
import type { Writer } from '@/lib/storage/browser/rows';
import { listingRow } from '@/lib/storage/listing-row';
import { claimPhotos, releasePhotos } from '../photos/photo-references';
import { sendListingAlerts, type ListingChange } from './listing-alerts';

export async function putListings(tables: Writer, listings: Listing[]): Promise<void> {
  await Promise.all(listings.map(({ sellerId, images }) => claimPhotos(tables, sellerId, images)));
  await tables.putAll({ listings: listings.map(listingRow) });
}

/** Stores new or changed listings, keeps their photos in step and tells those who are waiting. */
export async function storeListings(tables: Writer, proposed: ListingChange[]): Promise<void> {
  const changes = proposed.filter(({ listing, before }) => listing !== before);
  await putListings(
    tables,
    changes.map(({ listing }) => listing),
  );
  await releasePhotos(
    tables,
    changes.flatMap(
      ({ listing, before }) => before?.images.filter((old) => !listing.images.includes(old)) ?? [],
    ),
  );
  await sendListingAlerts(tables, changes);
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
