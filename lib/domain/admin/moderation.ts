import type { Account, Person } from '../account/account';
import { isLead, type GroupedListing, type Listing } from '../catalog/listing';
import type { Message } from '../messages/thread';
import type { BandOf } from '../moderation/desk';
import type { Flag } from '../moderation/flags';
import { pick } from '../pick';
import type { Report } from '../safety/report';

export const USER_SORTS = ['newest', 'oldest', 'username', 'purchases', 'listings'] as const;

export type UserSort = (typeof USER_SORTS)[number];

export interface UserRow extends Pick<
  Account,
  'id' | 'username' | 'email' | 'createdAt' | 'status' | 'suspensionReason'
> {
  totalPurchases: number;
  totalListings: number;
}

export interface UserFilter {
  searchQuery: string;
  sortBy: UserSort;
}

export const PRODUCT_TABS = ['pending', 'approved', 'rejected', 'reported'] as const;
export type ProductTab = (typeof PRODUCT_TABS)[number];
export type ReviewQueue = Exclude<ProductTab, 'reported'>;

/** Drafts are their owners' alone, and are in no queue. A group is there once. */
export function queueOf(listing: Listing): ReviewQueue | null {
  const { status } = listing;
  if (status === 'draft' || !isLead(listing)) return null;
  return status === 'resubmitted' || status === 'held' ? 'pending' : status;
}

/** A hidden listing waits with its report, and a suspended seller's for the seller. */
export function bandOfListing(listing: Listing): BandOf<'listing'> | null {
  if (queueOf(listing) !== 'pending' || listing.hiddenBy || listing.sellerSuspended) return null;
  if (listing.flags.length > 0) return 'flagged';
  return listing.status === 'pending' ? 'live' : 'held';
}

export interface ProductFilter {
  searchQuery: string;
  tab: ProductTab;
}

export interface ModeratedPerson extends Person {
  isSuspended: boolean;
}

export interface ModeratedListing extends GroupedListing {
  flags: Flag[];
  seller: ModeratedPerson | null;
  openReports: Report[];
}

export interface ModeratedMessage extends Message {
  sender: ModeratedPerson | null;
  recipient: Person | null;
  wasReported: boolean;
  /** Outside a case, `photos` is empty however many there are. */
  photoCount: number;
  /** Set when `content` is left out until the thread is opened. */
  isVeiled?: true;
  openReports: Report[];
}

/** An open report on a message or a seller. */
export interface ReportCase extends Report {
  subject: ModeratedPerson | null;
  message: ModeratedMessage | null;
}

export function toUserRow(
  account: Account,
  totalPurchases: number,
  totalListings: number,
): UserRow {
  return {
    ...pick(account, 'id', 'username', 'email', 'createdAt', 'status', 'suspensionReason'),
    totalPurchases,
    totalListings,
  };
}
