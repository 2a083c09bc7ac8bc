import { IS_HOSTED } from '@/lib/build-settings';
import { isIndexed, toSeller } from '@/lib/domain/account/account';
import { PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import {
  ARRIVALS_COUNT,
  isForSale,
  isRelatedTo,
  RELATED_COUNT,
  toProduct,
  toProductCard,
  type Listing,
  type Product,
  type ProductCard,
} from '@/lib/domain/catalog/listing';
import { ratingOf } from '@/lib/domain/orders/review';
import { paginate, type Page } from '@/lib/domain/paging';
import { newestFirst, now } from '@/lib/domain/time';
import { HAS_SAMPLE_DATA } from '@/lib/settings';
import type { Rows } from '@/lib/storage/tables/tables';
import { sampleRows } from './rows';

// What the queries answer on a new database, worked out at build time where there is none.
// The hosted site has no such answers, since its database may be any shop's.

const {
  accounts = [],
  listings = [],
  reviews = [],
  viewTotals = [],
  likes = [],
}: Rows = IS_HOSTED || !HAS_SAMPLE_DATA ? {} : sampleRows(now());
const newest = [...listings].sort(newestFirst);

function toCard(listing: Listing): ProductCard {
  const account = accounts.find(({ id }) => id === listing.sellerId);
  if (!account) throw new Error(`Sample listing ${listing.id} has no seller`);
  const own = reviews.filter(({ sellerId }) => sellerId === account.id);
  const rating = ratingOf(
    own.length,
    own.reduce((total, { stars }) => total + stars, 0),
  );
  const views = viewTotals.find(({ listingId }) => listingId === listing.id)?.count ?? 0;
  return toProductCard(listing, toSeller(account, rating), views);
}

export const PRERENDERED_IDS = listings.map(({ id }) => id);

export const PRERENDERED_SELLERS = accounts.map(({ username }) => username);

/** Whether search engines may show this seller's pages. */
export function isIndexedSeller(username: string): boolean {
  return accounts.some((account) => account.username === username && isIndexed(account));
}

export function prerenderedCatalog(): Page<ProductCard> | undefined {
  return IS_HOSTED ? undefined : paginate(newest.map(toCard), 1, PRODUCTS_PER_PAGE);
}

export function prerenderedArrivals(): ProductCard[] | undefined {
  return IS_HOSTED ? undefined : newest.filter(isForSale).slice(0, ARRIVALS_COUNT).map(toCard);
}

export interface PrerenderedProduct {
  product: Product;
  related: ProductCard[];
}

export function prerenderedProduct(id: string): PrerenderedProduct | undefined {
  const listing = listings.find((candidate) => candidate.id === id);
  if (!listing) return undefined;
  const product = toProduct(listing, toCard(listing), {
    likes: likes.filter(({ listingId }) => listingId === id).length,
    variants: [],
    business:
      accounts.find(({ id: accountId }) => accountId === listing.sellerId)?.business ?? null,
    isLiked: false,
    offerPrice: null,
  });
  const related = newest.filter((other) => isRelatedTo(listing, other)).slice(0, RELATED_COUNT);
  return { product, related: related.map(toCard) };
}
