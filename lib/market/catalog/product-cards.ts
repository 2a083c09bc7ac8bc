import { toProductCard, type Listing, type ProductCard } from '@/lib/domain/catalog/listing';
import { withItems, type Page } from '@/lib/domain/paging';
import type { Topic } from '@/lib/domain/topic';
import type { Reader } from '@/lib/storage/store';
import { findSellers, personTopics } from './people';

/** Joins listings to their sellers and view counts, reading each seller once. */
export async function toCards(tables: Reader, listings: Listing[]): Promise<ProductCard[]> {
  const [sellers, views] = await Promise.all([
    findSellers(tables, [...new Set(listings.map(({ sellerId }) => sellerId))]),
    tables.countViews(listings.map(({ id }) => id)),
  ]);
  return listings.flatMap((listing, index) => {
    const seller = sellers.find(({ id }) => id === listing.sellerId);
    return seller ? [toProductCard(listing, seller, views[index] ?? 0)] : [];
  });
}

export function toCardPage(tables: Reader, listings: Page<Listing>): Promise<Page<ProductCard>> {
  return withItems(listings, (items) => toCards(tables, items));
}

/** Any listing's change may alter which cards there are. Their counts and sellers change alone. */
export function cardTopics(cards: ProductCard[]): Topic[] {
  return [
    'catalogue',
    ...cards.map(({ id }) => `stats:${id}` as const),
    ...personTopics(cards.map(({ seller }) => seller)),
  ];
}
