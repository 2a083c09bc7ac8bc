import { toProductCard, type Listing, type ProductCard } from '@/lib/domain/catalog/listing';
import type { Reader } from '@/lib/storage/browser/rows';
import { findSeller } from '../account/people';

export async function countViews(tables: Reader, listingId: string): Promise<number> {
  return (await tables.get('viewTotals', listingId))?.count ?? 0;
}

/** Joins listings to their sellers and view counts, reading each seller once. */
export async function toCards(tables: Reader, listings: Listing[]): Promise<ProductCard[]> {
  const sellerIds = [...new Set(listings.map((listing) => listing.sellerId))];
  const [sellers, views] = await Promise.all([
    Promise.all(sellerIds.map((id) => findSeller(tables, id))),
    Promise.all(listings.map((listing) => countViews(tables, listing.id))),
  ]);
  return listings.flatMap((listing, index) => {
    const seller = sellers[sellerIds.indexOf(listing.sellerId)];
    return seller ? [toProductCard(listing, seller, views[index] ?? 0)] : [];
  });
}
