import type { Listing } from '@/lib/domain/catalog/listing';
import { listingRow } from './db/listing-row';
import type { Writer } from './db/tables';
import { sendListingAlerts, type ListingChange } from './listing-alerts';
import { claimPhotos, releasePhotos } from './photo-references';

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
