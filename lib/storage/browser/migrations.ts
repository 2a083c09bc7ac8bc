import type { IDBPDatabase, IDBPTransaction } from 'idb';
import type { Table } from '../tables';

export type Migration = (
  db: IDBPDatabase,
  upgrade: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void | Promise<void>;

/** The primary key, then the indexes. A comma joins fields, `!` means unique and `*` a list. */
type TableLayout = [key: string, ...indexes: string[]];

const VERSION_1 = {
  meta: ['key'],
  settings: ['key'],
  throttles: ['key'],
  auditLog: ['id', 'number'],
  contactMessages: ['id', 'status'],
  searchTerms: ['term'],
  accounts: ['id'],
  credentials: ['accountId', '!emailKey', '!usernameKey'],
  sessions: ['token', 'accountId'],
  listings: ['id', 'sellerId', 'shelvedAt', 'category,shelvedAt', '*photoIds'],
  photos: ['id', 'ownerId', 'unsavedSince'],
  notifications: ['id', 'accountId,createdAt', 'unreadBy'],
  imports: ['sellerId', '*photoIds'],
  viewTotals: ['listingId'],
  dailyViews: ['day,listingId'],
  likes: ['accountId,listingId', 'accountId', 'listingId'],
  cartLines: ['id', 'ownerId', 'listingId'],
  savedSearches: ['id', 'accountId'],
  threads: ['id', '!pair'],
  threadMembers: ['threadId,accountId', 'accountId', 'threadId'],
  messages: ['id', '!threadId,number', 'senderId', 'createdAt'],
  offers: ['id', 'buyerId,listingId', 'sellerId'],
  blocks: ['blockerId,blockedId', 'blockerId', 'blockedId'],
  reports: ['id', 'status', 'targetId', 'reporterId', 'subjectId'],
  orders: ['id', 'buyerId', 'createdAt'],
  parcels: ['id', 'orderId', 'sellerId', 'buyerId', 'status'],
  orderLines: ['id', 'parcelId', 'image'],
  reviews: ['parcelId', 'sellerId', 'buyerId'],
} satisfies Record<Table, TableLayout>;

function keyPath(fields: string): string | string[] {
  return fields.includes(',') ? fields.split(',') : fields;
}

function createTables(db: IDBPDatabase, layouts: Record<string, TableLayout>): void {
  for (const [table, [key, ...indexes]] of Object.entries(layouts)) {
    const store = db.createObjectStore(table, { keyPath: keyPath(key) });
    for (const index of indexes) {
      const name = index.replace(/^[!*]/, '');
      store.createIndex(name, keyPath(name), {
        unique: index[0] === '!',
        multiEntry: index[0] === '*',
      });
    }
  }
}

const version1: Migration = (db) => createTables(db, VERSION_1);

/** Step n takes a database from version n to n + 1. Append new steps; never edit a released one. */
export const MIGRATIONS: Migration[] = [version1];
