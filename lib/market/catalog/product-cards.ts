import {
  toProductCard,
  type Listing,
  type ListingBrief,
  type ProductCard,
} from '@/lib/domain/catalog/listing';
import { bestOf, summariseGroup } from '@/lib/domain/catalog/variants';
import { withItems, type Page } from '@/lib/domain/paging';
import type { Topic } from '@/lib/domain/topic';
import type { Reader } from '@/lib/storage/store';
import { findGroups } from './groups';
import { findSellers, personTopics } from './people';

/** Joins listings to their sellers and view counts, reading each seller once. */
export async function toCards(tables: Reader, listings: ListingBrief[]): Promise<ProductCard[]> {
  const [sellers, views] = await Promise.all([
    findSellers(tables, [...new Set(listings.map(({ sellerId }) => sellerId))]),
    tables.countViews(listings.map(({ leadId }) => leadId)),
  ]);
  return listings.flatMap((listing, index) => {
    const seller = sellers.find(({ id }) => id === listing.sellerId);
    return seller ? [toProductCard(listing, seller, views[index] ?? 0)] : [];
  });
}

type Wanted = (listing: Listing) => boolean;

/** One card for each listing's whole group. It leads to the best of the variants that are wanted. */
export async function toGroupCards(
  tables: Reader,
  listings: ListingBrief[],
  isWanted: Wanted = () => true,
): Promise<ProductCard[]> {
  const members = await findGroups(tables, listings);
  const groups = new Map(
    listings.map((listing) => {
      const own = members.filter(({ leadId }) => leadId === listing.leadId);
      const shown = bestOf(own.filter(isWanted)) ?? listing;
      return [listing.leadId, { shown, summary: summariseGroup(shown, own) }];
    }),
  );
  const cards = await toCards(
    tables,
    [...groups.values()].map(({ shown }) => shown),
  );
  return cards.map((card) => {
    const group = groups.get(card.leadId)?.summary;
    return group ? { ...card, group } : card;
  });
}

export function toCardPage(
  tables: Reader,
  listings: Page<ListingBrief>,
  isWanted?: Wanted,
): Promise<Page<ProductCard>> {
  return withItems(listings, (items) => toGroupCards(tables, items, isWanted));
}

/** Any listing's change may alter which cards there are. Their counts and sellers change alone. */
export function cardTopics(cards: ProductCard[]): Topic[] {
  return [
    'catalogue',
    ...cards.map(({ leadId }) => `stats:${leadId}` as const),

    ...personTopics(cards.map(({ seller }) => seller)),
  ];
}
