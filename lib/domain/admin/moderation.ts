import type { Account, Person } from '../account/account';
import { isLead, type GroupedListing, type Listing } from '../catalog/listing';
import type { Message } from '../messages/thread';
import type { ParcelStatus } from '../orders/parcel-status';
import { pick } from '../pick';
import type { Report } from '../safety/report';
import type { Instant } from '../time';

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
  return status === 'resubmitted' ? 'pending' : status;
}

export interface ProductFilter {
  searchQuery: string;
  tab: ProductTab;
}

export interface ModeratedPerson extends Person {
  isSuspended: boolean;
}

export interface ModeratedListing extends GroupedListing {
  seller: ModeratedPerson | null;
  openReports: Report[];
}

export interface ModeratedMessage extends Message {
  sender: ModeratedPerson | null;
  recipient: Person | null;
  wasReported: boolean;
  /** Outside a case, `photos` is empty however many there are. */
  photoCount: number;
  openReports: Report[];
}

/** An open report on a message or a seller. */
export interface ReportCase extends Report {
  subject: ModeratedPerson | null;
  message: ModeratedMessage | null;
}

export type AuditAction =
  | 'sign-in'
  | 'sign-out'
  | 'suspend-user'
  | 'activate-user'
  | 'delete-user'
  | 'approve-listing'
  | 'reject-listing'
  | 'set-parcel-status'
  | 'open-reported-thread'
  | 'open-unreported-thread'
  | 'remove-message'
  | 'dismiss-report'
  | 'close-enquiry'
  | 'reopen-enquiry'
  | 'export-orders'
  | 'refund-parcel'
  | 'retry-job'
  | 'settle-elsewhere'
  | 'drop-mail'
  | 'check-ledger'
  | 'accept-differences'
  | 'export-seller-year'
  | 'save-settings'
  | 'make-backup'
  | 'restore-backup'
  | 'reset';

/** A code and ids, so that it translates and keeps nothing of an erased account. */
export interface AuditEntry {
  id: string;
  /** Entries are counted up, since several can share one millisecond. */
  number: number;
  action: AuditAction;
  createdAt: Instant;
  /** Who acted. Entries from version 1 do not say. */
  staffId?: string;
  accountId?: string;
  listingId?: string;
  /** An order, thread or report. */
  referenceId?: string;
  status?: ParcelStatus;
  /** The moderator's words, which go when the account that they are about does. */
  reason?: string;
}

export interface AuditDetails extends AuditEntry {
  staffName: string | null;
  username: string | null;
  title: string | null;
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
