import type { Business, Seller } from '../account/account';
import type { Flag } from '../moderation/flags';
import type { Ore } from '../money';
import type { VatRate } from '../orders/vat-rate';
import type { Page } from '../paging';
import type { PictureRef } from '../photos/picture';
import { pick } from '../pick';
import type { Instant } from '../time';
import type { Category } from './categories';

export const CONDITIONS = ['new', 'like-new', 'used-good', 'used-fair'] as const;

export type Condition = (typeof CONDITIONS)[number];

/**
 * `pending` is live while it waits for a moderator, and `held` is not. `resubmitted` waits too, but
 * was rejected before and so stays down.
 */
export type ListingStatus = 'draft' | 'pending' | 'held' | 'approved' | 'rejected' | 'resubmitted';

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
  colour: string;
  material: string;
  sealed: boolean;
  /** Counts only while the seller is a business. */
  vatRate: VatRate;
  /** With its address, and who answers for it in the EU. */
  manufacturer: string;
  safety: string;
}

export interface Listing extends ListingContent {
  id: string;
  sellerId: string;
  /** The seller's own article number, or empty. */
  sku: string;
  /** The seller's own name for the group of variants that it is in, or empty. */
  group: string;
  /** The member that has the group's views and its place in lists. Without a group, its own id. */
  leadId: string;
  status: ListingStatus;
  rejectionReason: string;
  /** What was found when its text was last changed. An approval clears them. */
  flags: Flag[];
  /** The open report that hides it. */
  hiddenBy: string | null;
  markedSold: boolean;
  /** The seller's username and shop name, for searches. */
  sellerName: string;
  sellerSuspended: boolean;
  sellerAway: boolean;
  createdAt: Instant;
  updatedAt: Instant;
}

export const BRIEF_FIELDS = [
  ...['id', 'leadId', 'sellerId', 'group', 'title', 'price', 'stock', 'markedSold', 'images'],
  ...['condition', 'location', 'brand', 'size', 'colour', 'material'],
] as const satisfies (keyof Listing)[];

/** As much of a listing as a card or a suggestion is made from. */
export type ListingBrief = Pick<Listing, (typeof BRIEF_FIELDS)[number]>;

/** What a card says of a group. */
export interface GroupSummary {
  /** Those that can be bought. */
  sizes: string[];
  colourCount: number;
  hasDearer: boolean;
}

/** A listing as it appears in a grid. */
export interface ProductCard extends Pick<
  Listing,
  'id' | 'leadId' | 'title' | 'price' | 'condition' | 'location' | 'brand' | 'size' | 'colour'
> {
  /** Set when the card stands for several variants. */
  group: GroupSummary | null;
  image: PictureRef | null;
  isAvailable: boolean;
  views: number;
  seller: Seller;
}

export type VariantChoice = Pick<ProductCard, 'id' | 'size' | 'colour' | 'isAvailable'>;

/** A listing as it appears on its own page. */
export interface Product extends ListingContent, ProductCard {
  createdAt: Instant;
  /** False when only its seller can see it. */
  isPublic: boolean;
  /** Its whole group, or none. */
  variants: VariantChoice[];
  business: Business | null;
  likes: number;
  isLiked: boolean;
  /** The visitor's own price for one unit, from an accepted offer. */
  offerPrice: Ore | null;
}

export interface Results extends Page<ProductCard> {
  /** Set when nothing matched as typed, and these are the hits of a corrected query. */
  searchedFor?: string;
}

/** The cards whose pictures are in view when a list opens. */
export const FIRST_ROW = 4;
export const RELATED_COUNT = 4;
export const ARRIVALS_COUNT = 8;

export function isLive(status: ListingStatus): status is 'pending' | 'approved' {
  return status === 'pending' || status === 'approved';
}

export function isRejected({ status }: Pick<Listing, 'status'>): boolean {
  return status === 'rejected' || status === 'resubmitted';
}

export function isTakenDown(listing: Pick<Listing, 'status' | 'hiddenBy'>): boolean {
  return isRejected(listing) || listing.hiddenBy !== null;
}

export function isPublic({ status, hiddenBy, sellerSuspended, sellerAway }: Listing): boolean {
  return isLive(status) && !hiddenBy && !sellerSuspended && !sellerAway;
}

export function isLead({ id, leadId }: Pick<Listing, 'id' | 'leadId'>): boolean {
  return id === leadId;
}

/** Each card of the marketplace has one such listing. */
export function hasCard(listing: Listing): boolean {
  return isPublic(listing) && isLead(listing);
}

export function isSold(listing: Pick<Listing, 'stock' | 'markedSold'>): boolean {
  return listing.markedSold || listing.stock === 0;
}

export function isForSale(listing: Listing): boolean {
  return isPublic(listing) && !isSold(listing);
}

export function isRelatedTo(listing: Listing, other: Listing): boolean {
  return other.category === listing.category && other.leadId !== listing.leadId && isForSale(other);
}

const CONTENT = [
  ...['title', 'description', 'price', 'stock', 'category', 'condition', 'location', 'images'],
  ...['brand', 'size', 'colour', 'material', 'sealed', 'vatRate', 'manufacturer', 'safety'],
] as const satisfies (keyof ListingContent)[];

/** With the given fields added. It is on the path of every imported row, where spreading is too slow. */
export function contentWith<More extends object>(
  listing: ListingContent,
  more: More,
): Omit<ListingContent, keyof More> & More {
  return Object.assign(pick(listing, ...CONTENT), more);
}

export function toProductCard(listing: ListingBrief, seller: Seller, views: number): ProductCard {
  const { id, leadId, title, price, condition, location, brand, size, colour } = listing;
  const [image, isAvailable] = [listing.images[0] ?? null, !isSold(listing)];
  return {
    id,
    leadId,
    title,
    price,
    condition,
    location,
    brand,
    size,
    colour,
    image,
    isAvailable,
    group: null,
    views,
    seller,
  };
}

export function toVariantChoice(listing: Listing): VariantChoice {
  return { ...pick(listing, 'id', 'size', 'colour'), isAvailable: !isSold(listing) };
}

export function toProduct(
  listing: Listing,
  card: ProductCard,
  rest: Pick<Product, 'variants' | 'business' | 'likes' | 'isLiked' | 'offerPrice'>,
): Product {
  const { createdAt } = listing;
  return contentWith(listing, { ...card, ...rest, isPublic: isPublic(listing), createdAt });
}

/** A listing as its seller and the staff see it. */
export type ListingDetails = Omit<
  Listing,
  'sellerName' | 'sellerSuspended' | 'sellerAway' | 'leadId' | 'flags' | 'hiddenBy'
> & { isHidden?: boolean };

export function toListingDetails(listing: Listing): ListingDetails {
  return contentWith(listing, {
    ...pick(listing, 'id', 'sellerId', 'sku', 'group', 'status', 'rejectionReason'),
    ...pick(listing, 'markedSold', 'createdAt', 'updatedAt'),
    isHidden: listing.hiddenBy !== null,
  });
}

/** A listing with every member of its group, itself among them. */
export interface GroupedListing extends ListingDetails {
  variants: ListingDetails[];
}
