import { Failure } from '@/lib/domain/failure';
import { now } from '@/lib/domain/time';
import { writeAs, type Token } from './actor';
import { requirePublicListing } from './catalog/listing-access';

export function setLiked(token: Token, listingId: string, isLiked: boolean): Promise<void> {
  return writeAs(token, async (tables, { id: accountId }) => {
    if (!isLiked) return tables.delete('likes', [accountId, listingId]);
    const listing = await requirePublicListing(tables, listingId);
    if (listing.sellerId === accountId) throw new Failure('own-listing');
    await tables.put('likes', { accountId, listingId, createdAt: now() });
  });
}
