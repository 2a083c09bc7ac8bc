import type { Listing } from '@/lib/domain/catalog/listing';
import { deleteWhere } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { claimPhotos, releasePhotos } from '../photos/photo-references';
import { sendListingAlerts, type ListingChange } from './listing-alerts';

export async function putListings(tables: Writer, listings: Listing[]): Promise<void> {
  for (const sellerId of new Set(listings.map((listing) => listing.sellerId))) {
    const own = listings.filter((listing) => listing.sellerId === sellerId);
    await claimPhotos(
      tables,
      sellerId,
      own.flatMap(({ images }) => images),
    );
  }
  await tables.put('listings', listings);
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

/** Cart lines stay, without the title, so that their owners are told; orders have their own copies. */
export async function eraseListings(tables: Writer, listings: Listing[]): Promise<void> {
  const ids = listings.map(({ id }) => id);
  await tables.delete('listings', listings);
  await tables.delete('viewTotals', await tables.getMany('viewTotals', ids));
  await Promise.all(ids.map((id) => deleteWhere(tables, 'likes', 'listingId', [id])));
  const lines = await Promise.all(ids.map((id) => tables.find('cartLines', 'listingId', [id])));
  await tables.put(
    'cartLines',
    lines.flat().map(({ agreedTitle, ...line }) => line),
  );
  await releasePhotos(
    tables,
    listings.flatMap(({ images }) => images),
  );
}
