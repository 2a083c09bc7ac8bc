import { Failure } from '@/lib/domain/failure';
import { isPublic } from '@/lib/domain/listing';
import { now } from '@/lib/domain/time';
import { writeAs, type Token } from './actor';

export function setLiked(token: Token, listingId: string, isLiked: boolean): Promise<void> {
  return writeAs(token, async (tables, { id: accountId }) => {
    if (!isLiked) return tables.delete('likes', [accountId, listingId]);
    const listing = await tables.get('listings', listingId);
    if (!listing || !isPublic(listing)) throw new Failure('listing-not-found');
    if (listing.sellerId === accountId) throw new Failure('own-listing');
    await tables.put('likes', { accountId, listingId, createdAt: now() });
  });
}
