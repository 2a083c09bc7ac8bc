import type { Seller } from '../account/account';
import type { Ore } from '../money';
import type { PictureRef } from '../photos/picture';
import { pick } from '../pick';
import type { Instant } from '../time';

export const CATEGORIES = [
  'toys-accessories',
  'clothing-lingerie',
  'books-media',
  'art-collectibles',
  'wellness-selfcare',
] as const;

export const CONDITIONS = ['new', 'like-new', 'used-good', 'used-fair'] as const;

export type Category = (typeof CATEGORIES)[number];
export type Condition = (typeof CONDITIONS)[number];

/**
 * `pending` is live while it waits for a moderator. `resubmitted` waits too, but was rejected
 * before and so stays down.
 */
export type ListingStatus = 'draft' | 'pending' | 'approved' | 'rejected' | 'resubmitted';

/** What a seller writes. */
export interface ListingContent {
  title: string;
  description: string;
  /** 0 only in a draft that has no price yet. */
  price: Ore;
  stock: number;
  category: Category;
  condition: Condition;
  location: string;
  images: PictureRef[];
  brand: string;
  size: string;
  material: string;
  sealed: boolean;
}

export interface Listing extends ListingContent {
  id: string;
  sellerId: string;
  /** The seller's own article number, or empty. */
  sku: string;
  status: ListingStatus;
  rejectionReason: string;
  markedSold: boolean;
  sellerSuspended: boolean;
  createdAt: Instant;
  updatedAt: Instant;
}

/** A listing as it appears in a grid. */
export interface ProductCard extends Pick<
  Listing,
  'id' | 'title' | 'price' | 'condition' | 'location'
> {
  image: PictureRef | null;
  isAvailable: boolean;
  views: number;
  seller: Seller;
}

/** A listing as it appears on its own page. */
export interface Product extends ListingContent, ProductCard {
  createdAt: Instant;
  status: ListingStatus;
  likes: number;
  isLiked: boolean;
  /** The visitor's own price for one unit, from an accepted offer. */
  offerPrice: Ore | null;
}

export const RELATED_COUNT = 4;

export function isLive(status: ListingStatus): status is 'pending' | 'approved' {
  return status === 'pending' || status === 'approved';
}

export function isPublic(listing: Listing): boolean {
  return isLive(listing.status) && !listing.sellerSuspended;
}

export function isSold(listing: Pick<Listing, 'stock' | 'markedSold'>): boolean {
  return listing.markedSold || listing.stock === 0;
}

export function isForSale(listing: Listing): boolean {
  return isPublic(listing) && !isSold(listing);
}

export function isRelatedTo(listing: Listing, other: Listing): boolean {
  return other.category === listing.category && other.id !== listing.id && isForSale(other);
}

export function toProductCard(listing: Listing, seller: Seller, views: number): ProductCard {
  const { id, title, price, condition, location } = listing;
  const image = listing.images[0] ?? null;
  const isAvailable = !isSold(listing);
  return { id, title, price, condition, location, image, isAvailable, views, seller };
}

export function toProduct(
  listing: Listing,
  card: ProductCard,
  rest: Pick<Product, 'likes' | 'isLiked' | 'offerPrice'>,
): Product {
  const { description, stock, category, images, brand, size, material, sealed } = listing;
  const details = { description, stock, category, images, brand, size, material, sealed };
  return { ...card, ...details, ...rest, status: listing.status, createdAt: listing.createdAt };
}

/** A listing as its seller and the staff see it. */
export type ListingDetails = Omit<Listing, 'sellerSuspended'>;

export function toListingDetails(listing: Listing): ListingDetails {
  return {
    ...pick(listing, 'id', 'sellerId', 'sku', 'title', 'description', 'price', 'stock', 'images'),
    ...pick(listing, 'category', 'condition', 'location', 'brand', 'size', 'material', 'sealed'),
    ...pick(listing, 'status', 'rejectionReason', 'markedSold', 'createdAt', 'updatedAt'),
  };
}
