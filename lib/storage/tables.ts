import type { DBSchema, StoreNames, StoreValue } from 'idb';
import type { Account } from '@/lib/domain/account/account';
import type { AuditEntry } from '@/lib/domain/admin/moderation';
import type { SecuritySettings } from '@/lib/domain/admin/security';
import type { CartLine } from '@/lib/domain/cart/cart';
import type { SavedSearch } from '@/lib/domain/catalog/catalog-filter';
import type { Category, Listing } from '@/lib/domain/catalog/listing';
import type { SearchTerm } from '@/lib/domain/catalog/search';
import type { LastImport } from '@/lib/domain/importing/import-row';
import type { Offer } from '@/lib/domain/messages/offer';
import type { Message, Thread, ThreadMember } from '@/lib/domain/messages/thread';
import type { Notification } from '@/lib/domain/notifications/notification';
import type { Order, OrderLine } from '@/lib/domain/orders/order';
import type { Parcel, ParcelStatus } from '@/lib/domain/orders/parcel';
import type { Review } from '@/lib/domain/orders/review';
import type { PhotoFiles, PictureRef } from '@/lib/domain/photos/picture';
import type { Report } from '@/lib/domain/safety/report';
import type { ContactMessage } from '@/lib/domain/support/contact';
import type { Instant } from '@/lib/domain/time';

/** How an account is found and proves itself. Never leaves lib/market. */
export interface Credentials {
  accountId: string;
  emailKey: string;
  usernameKey: string;
  passwordHash: string | null;
  recoveryHash: string | null;
  /** Set until the dashboard has made, and shown, a recovery code. */
  isOwedRecoveryCode: boolean;
}

export interface Session {
  token: string;
  /** Null for the administrator, who has no account. */
  accountId: string | null;
  remembered: boolean;
  lastActiveAt: Instant;
}

/** A listing with the fields that exist only to be indexed. */
export interface ListingRow extends Listing {
  /** Null unless the listing is public, so that its indexes hold only what is on show. */
  shelvedAt: Instant | null;
  photoIds: string[];
}

export interface Photo extends PhotoFiles {
  id: string;
  ownerId: string;
  /** Set while only an unsaved form refers to the photo. */
  unsavedSince: Instant | null;
}

export interface Schema extends DBSchema {
  meta: { key: string; value: { key: 'seeded'; at: Instant } };
  settings: { key: string; value: SecuritySettings & { key: 'security' } };
  /** When an account last wrote, or got its password wrong. */
  throttles: { key: string; value: { key: string; times: number[] } };
  auditLog: { key: string; value: AuditEntry; indexes: { number: number } };
  contactMessages: {
    key: string;
    value: ContactMessage;
    indexes: { status: ContactMessage['status'] };
  };
  searchTerms: { key: string; value: SearchTerm };
  accounts: { key: string; value: Account };
  credentials: {
    key: string;
    value: Credentials;
    indexes: { emailKey: string; usernameKey: string };
  };
  sessions: { key: string; value: Session; indexes: { accountId: string } };
  listings: {
    key: string;
    value: ListingRow;
    indexes: {
      sellerId: string;
      shelvedAt: Instant;
      'category,shelvedAt': [Category, Instant];
      photoIds: string;
    };
  };
  photos: { key: string; value: Photo; indexes: { ownerId: string; unsavedSince: Instant } };
  notifications: {
    key: string;
    value: Notification;
    indexes: { 'accountId,createdAt': [string, Instant]; unreadBy: string };
  };
  imports: { key: string; value: LastImport; indexes: { photoIds: string } };
  viewTotals: { key: string; value: { listingId: string; count: number } };
  dailyViews: {
    key: [day: string, listingId: string];
    value: { day: string; listingId: string; count: number };
  };
  likes: {
    key: [accountId: string, listingId: string];
    value: { accountId: string; listingId: string; createdAt: Instant };
    indexes: { accountId: string; listingId: string };
  };
  cartLines: { key: string; value: CartLine; indexes: { ownerId: string; listingId: string } };
  savedSearches: { key: string; value: SavedSearch; indexes: { accountId: string } };
  threads: { key: string; value: Thread; indexes: { pair: string } };
  threadMembers: {
    key: [threadId: string, accountId: string];
    value: ThreadMember;
    indexes: { accountId: string; threadId: string };
  };
  messages: {
    key: string;
    value: Message;
    indexes: { 'threadId,number': [string, number]; senderId: string; createdAt: Instant };
  };
  offers: {
    key: string;
    value: Offer;
    indexes: { 'buyerId,listingId': [string, string]; sellerId: string };
  };
  blocks: {
    key: [blockerId: string, blockedId: string];
    value: { blockerId: string; blockedId: string; createdAt: Instant };
    indexes: { blockerId: string; blockedId: string };
  };
  reports: {
    key: string;
    value: Report;
    indexes: { status: Report['status']; targetId: string; reporterId: string; subjectId: string };
  };
  orders: { key: string; value: Order; indexes: { buyerId: string; createdAt: Instant } };
  parcels: {
    key: string;
    value: Parcel;
    indexes: { orderId: string; sellerId: string; buyerId: string; status: ParcelStatus };
  };
  orderLines: { key: string; value: OrderLine; indexes: { parcelId: string; image: PictureRef } };
  reviews: { key: string; value: Review; indexes: { sellerId: string; buyerId: string } };
}

export type Table = StoreNames<Schema>;
export type Row<Name extends Table> = StoreValue<Schema, Name>;
export type Rows = { [Name in Table]?: Row<Name>[] };
