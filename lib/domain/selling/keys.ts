import type { Listing } from '../catalog/listing';

// A group's name and an article number are the seller's own, so two sellers may use the same.

export function groupKeyOf({
  sellerId,
  group,
}: Pick<Listing, 'sellerId' | 'group'>): string | null {
  return group ? `${sellerId}/${group}` : null;
}

export function skuKeyOf({ sellerId, sku }: Listing): string | null {
  return sku ? `${sellerId}/${sku.toLowerCase()}` : null;
}
