import type { Rating } from '@/lib/domain/account/account';
import type { SalesTotals, Trade } from '@/lib/domain/admin/analytics';
import type { ProductFilter, ProductTab, UserFilter, UserRow } from '@/lib/domain/admin/moderation';
import type { Category } from '@/lib/domain/catalog/categories';
import type { Listing, ListingBrief } from '@/lib/domain/catalog/listing';
import type { SavedSearch } from '@/lib/domain/catalog/saved-search';
import type { SearchTerm } from '@/lib/domain/catalog/search';
import type { Order } from '@/lib/domain/orders/order';
import type { Page, TabbedPage } from '@/lib/domain/paging';
import type { Sums } from '@/lib/domain/payments/ledger';
import type { ProviderName } from '@/lib/domain/payments/provider';
import type { Photo, PhotoFacts, PhotoFiles } from '@/lib/domain/photos/picture';
import type { Report } from '@/lib/domain/safety/report';
import type { Facets } from '@/lib/domain/search/facets';
import type { Search } from '@/lib/domain/search/query';
import type { WordEnds } from '@/lib/domain/search/spelling';
import type { OwnListingFilter, OwnTab, SellerFigures } from '@/lib/domain/selling/own-listings';
import type { Instant } from '@/lib/domain/time';

// Reads and writes that each store does its own way. The rules behind them are in lib/domain.

export interface CatalogReads {
  /** The public listings of a seller, or with null of all, one for each group, newest first. */
  pageShelf(sellerId: string | null, page: number): Promise<Page<Listing>>;
  /** The newest that are for sale in a category, one for each group. */
  listForSale(category: Category, limit: number): Promise<Listing[]>;
  /** The public listings that an account likes, the latest like first. */
  pageFavourites(accountId: string, page: number): Promise<Page<Listing>>;
  findSavedSearches(hooks: ReadonlySet<string>): Promise<SavedSearch[]>;
}

export interface SearchReads {
  /**
   * Public listings, one for each group in which any matches. A group has the price of its best
   * match. Equals in the chosen order come newest first. A store may cap its count.
   */
  searchListings(search: Search, page: number): Promise<Page<ListingBrief>>;
  countFacets(search: Search): Promise<Facets>;
  /** The words of public listings that have either end, the commonest first. */
  findWords(ends: WordEnds): Promise<string[]>;
}

/** The counts are from before a search narrows the tabs. */
export interface ListingTableReads {
  /** Newest first. */
  pageOwnListings(
    sellerId: string,
    filter: OwnListingFilter,
    page: number,
  ): Promise<TabbedPage<Listing, OwnTab>>;
  /** The latest changed first. */
  pageModeratedListings(
    filter: ProductFilter,
    page: number,
    size?: number,
  ): Promise<TabbedPage<Listing, ProductTab>>;
}

export interface AdminReads {
  pageUsers(filter: UserFilter, page: number): Promise<Page<UserRow>>;
  /** Orders with a parcel in the staff's queue, newest first. */
  pageProblemOrders(page: number): Promise<Page<Order>>;
  /** Open reports on anything but a listing that still exists, newest first. */
  pageReportCases(page: number): Promise<Page<Report>>;
  countTotals(): Promise<MarketTotals>;
  /** The most made. `fruitless` counts only the times that a search found nothing. */
  listSearchTerms(which: 'top' | 'fruitless', limit: number): Promise<Omit<SearchTerm, 'misses'>[]>;
  /** From the start of a day in Stockholm, or with null for all time. */
  sumTrade(firstDay: string | null): Promise<Trade>;
}

export interface MarketTotals extends Omit<SalesTotals, 'fees'> {
  users: number;
  activeListings: number;
  /** Waiting for a moderator's decision, and with an open report. */
  pendingListings: number;
  reportedListings: number;
}

/** Where one is given several ids, it answers in their order. */
export interface CounterReads {
  countViews(listingIds: string[]): Promise<number[]>;
  readRatings(sellerIds: string[]): Promise<Rating[]>;
  countUnreadMessages(accountId: string): Promise<number>;
}

export interface LedgerReads {
  /** Of one seller, or of the whole shop. */
  sumLedger(providers: readonly ProviderName[], sellerId?: string): Promise<Sums>;
  readSellerFigures(sellerId: string): Promise<SellerFigures>;
}

export interface CounterWrites {
  addView(listingId: string, day: string): Promise<void>;
  addSearch(term: string, hasResults: boolean): Promise<void>;
  nextAuditNumber(): Promise<number>;
  /** Notes that something happened at `at`, and gives the earlier times within the window. */
  addToThrottle(key: string, at: number, window: number): Promise<number[]>;
  forgetThrottle(key: string): Promise<void>;
}

export interface PhotoReads {
  readPhoto(id: string, size: keyof PhotoFiles): Promise<Blob | null>;
  /** Without their bytes, and without those that are missing. */
  describePhotos(ids: string[]): Promise<PhotoFacts[]>;
  listPhotoIds(ownerId: string): Promise<string[]>;
  sumPhotoBytes(ownerId: string): Promise<number>;
}

export interface PhotoWrites {
  addPhoto(photo: Photo): Promise<void>;
  markPhotosSaved(ids: string[]): Promise<void>;
  /** Spares those that any row refers to. */
  deleteUnusedPhotos(ids: string[]): Promise<void>;
  deletePhotosUnsavedSince(latest: Instant): Promise<void>;
}
