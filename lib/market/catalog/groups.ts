import type { Listing, ListingBrief } from '@/lib/domain/catalog/listing';
import { compareVariants } from '@/lib/domain/catalog/variants';
import { groupKeyOf } from '@/lib/domain/selling/keys';
import type { Reader } from '@/lib/storage/store';

/** The listing's group, by colour and size. Without a group, the listing alone. */
export async function findMembers(tables: Reader, listing: Listing): Promise<Listing[]> {
  const key = groupKeyOf(listing);
  return key ? (await tables.find('listings', 'groupKey', [key])).sort(compareVariants) : [listing];
}

/** The stored members of every group that one of the listings is in. */
export async function findGroups(tables: Reader, listings: ListingBrief[]): Promise<Listing[]> {
  const keys = [...new Set(listings.flatMap((listing) => groupKeyOf(listing) ?? []))];
  return (await Promise.all(keys.map((key) => tables.find('listings', 'groupKey', [key])))).flat();
}
