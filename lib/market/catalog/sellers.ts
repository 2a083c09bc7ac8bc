import { loginKey, type SellerProfile } from '@/lib/domain/account/account';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import type { PublicReview } from '@/lib/domain/orders/review';
import { mapPage, paginate, type Page } from '@/lib/domain/paging';
import { newestFirst } from '@/lib/domain/time';
import { sortedEntries } from '@/lib/storage/browser/search-index';
import { read } from '@/lib/storage/browser/transaction';
import { findSeller } from '../account/people';
import { readCardPage } from './catalog';

export function getSellerProfile(username: string): Promise<SellerProfile | null> {
  return read(async (tables) => {
    const [login] = await tables.where('credentials', 'usernameKey', loginKey(username));
    const account = login && (await tables.get('accounts', login.accountId));
    const seller = account?.status === 'active' && (await findSeller(tables, account.id));
    if (!seller) return null;
    const { city, bio, business, createdAt } = account;
    return { ...seller, city, bio, business, createdAt };
  });
}

export async function listSellerProducts(
  sellerId: string,
  page: number,
): Promise<Page<ProductCard>> {
  const entries = await sortedEntries('newest');
  return readCardPage(
    entries.filter((entry) => entry.isPublic && entry.sellerId === sellerId),
    page,
  );
}

/** Reviews do not name their writers: that would tell everyone who has bought from whom. */
export function listReviews(sellerId: string, page: number): Promise<Page<PublicReview>> {
  return read(async (tables) => {
    const reviews = (await tables.where('reviews', 'sellerId', sellerId)).sort(newestFirst);
    return mapPage(paginate(reviews, page), async ({ buyerId, sellerId, ...review }) => review);
  });
}
