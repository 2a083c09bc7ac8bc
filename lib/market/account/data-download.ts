import { packRow } from '@/lib/backup/encoding';
import { isFrom } from '@/lib/domain/support/contact';
import { now } from '@/lib/domain/time';
import { startingWith, type Reader } from '@/lib/storage/browser/rows';
import { readAs, type Token } from '../actor';

async function gather<From, To>(
  rows: From[],
  find: (row: From) => Promise<To[] | To | undefined>,
): Promise<To[]> {
  return (await Promise.all(rows.map(find))).flatMap((found) => found ?? []) as To[];
}

async function readTrade(tables: Reader, id: string): Promise<Record<string, object[]>> {
  const listings = await tables.where('listings', 'sellerId', id);
  const listingIds = new Set(listings.map((listing) => listing.id));
  const parcels = [
    ...(await tables.where('parcels', 'buyerId', id)),
    ...(await tables.where('parcels', 'sellerId', id)),
  ];
  const reviewsReceived = await tables.where('reviews', 'sellerId', id);
  return {
    listings,
    viewTotals: (await tables.all('viewTotals')).filter(({ listingId }) =>
      listingIds.has(listingId),
    ),
    dailyViews: (await tables.all('dailyViews')).filter(({ listingId }) =>
      listingIds.has(listingId),
    ),
    auditLog: (await tables.all('auditLog')).filter(
      ({ accountId, listingId = '' }) => accountId === id || listingIds.has(listingId),
    ),
    imports: await gather([id], (sellerId) => tables.get('imports', sellerId)),
    cartLines: await tables.where('cartLines', 'ownerId', id),
    orders: await tables.where('orders', 'buyerId', id),
    // A buyer's address is theirs, even on this account's sales.
    parcels: parcels.map((parcel) =>
      parcel.buyerId === id ? parcel : { ...parcel, shipTo: null },
    ),
    orderLines: await gather(parcels, (parcel) =>
      tables.where('orderLines', 'parcelId', parcel.id),
    ),
    reviews: [...(await tables.where('reviews', 'buyerId', id)), ...reviewsReceived],
  };
}

async function readTalk(tables: Reader, id: string): Promise<Record<string, object[]>> {
  const threadMembers = await tables.where('threadMembers', 'accountId', id);
  const reportsReceived = await tables.where('reports', 'subjectId', id);
  return {
    threadMembers,
    threads: await gather(threadMembers, ({ threadId }) => tables.get('threads', threadId)),
    messages: await gather(threadMembers, ({ threadId }) =>
      tables.where('messages', 'threadId,number', startingWith(threadId)),
    ),
    offers: [
      ...(await tables.where('offers', 'buyerId,listingId', startingWith(id))),
      ...(await tables.where('offers', 'sellerId', id)),
    ],
    likes: await tables.where('likes', 'accountId', id),
    savedSearches: await tables.where('savedSearches', 'accountId', id),
    notifications: await tables.where('notifications', 'accountId,createdAt', startingWith(id)),
    // Who has blocked or reported the account is those people's secret.
    blocks: await tables.where('blocks', 'blockerId', id),
    reports: [
      ...(await tables.where('reports', 'reporterId', id)),
      // Which message it was, or when, would point to the one other person in the thread.
      ...reportsReceived.map(({ id: reportId, subjectId, reason, status }) => ({
        id: reportId,
        subjectId,
        reason,
        status,
      })),
    ],
  };
}

/** Every row about the account as JSON, photos included, with no hash or token. */
export async function downloadMyData(token: Token): Promise<Blob> {
  const { photos, ...rows } = await readAs(token, async (tables, account) => ({
    account,
    sessions: (await tables.where('sessions', 'accountId', account.id)).map(
      ({ token: secret, ...session }) => session,
    ),
    ...(await readTrade(tables, account.id)),
    ...(await readTalk(tables, account.id)),
    contactMessages: (await tables.all('contactMessages')).filter((message) =>
      isFrom(message, account),
    ),
    photos: await tables.where('photos', 'ownerId', account.id),
  }));
  const file = {
    format: 'sammet-my-data',
    version: 1,
    createdAt: now(),
    ...rows,
    photos: await Promise.all(photos.map(packRow)),
  };
  return new Blob([JSON.stringify(file, null, 2)], { type: 'application/json' });
}
