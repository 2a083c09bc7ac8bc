import type { Account } from '@/lib/domain/account/account';
import { mentions, plainWordsOf } from '@/lib/domain/account/mentions';
import { PROVIDER_NAMES } from '@/lib/domain/payments/provider';
import { deleteByKey, deleteWhere, putAll } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { postFarewell } from '../mail/post';
import { removeMessages } from '../messages/thread-writes';
import { storeDecision } from '../moderation/decisions';
import type { Setup } from '../operation';
import { storeCase } from '../orders/case-writes';
import { applyMove, storeParcel } from '../orders/parcel-moves';
import { declinesKey } from '../payments/declines';
import { fileAway } from '../safety/report-outcomes';
import { dropBatch } from '../selling/batches';
import { eraseListings } from '../selling/listing-writes';
import { endSessions } from '../session/session-writes';
import { requireTradeSettled } from './open-trade';
import { findCasesOf, findDecisionsOn, findOffersOf, findParcelsOf } from './own-rows';

/** A search that names one of the details has that detail's first word. */
async function forgetSearchesFor(tables: Writer, account: Account): Promise<void> {
  const orders = await tables.find('orders', 'buyerId,createdAt', [account.id]);
  const addresses = [account.savedAddress, ...orders.map((order) => order.shippingAddress)];
  const details = [
    account.username,
    account.shopName,
    account.email,
    ...addresses.flatMap((to) => (to ? [to.name, to.email, to.address, to.address2 ?? ''] : [])),
  ];
  for (const detail of new Set(details)) {
    const [word] = plainWordsOf(detail);
    const terms = word ? await tables.find('searchTerms', 'words', [word]) : [];
    await tables.delete(
      'searchTerms',
      terms.filter(({ term }) => mentions(term, detail)),
    );
  }
}

async function deleteOwnRows(tables: Writer, account: Account): Promise<void> {
  const { id } = account;
  // A moderator's reasons are about the person, and go with them.
  const decisions = await findDecisionsOn(tables, id);
  await tables.put(
    'auditLog',
    decisions.map(({ reason, ...entry }) => entry),
  );
  await eraseListings(tables, await tables.find('listings', 'sellerId,createdAt', [id]));
  await tables.delete('accounts', account);
  await deleteByKey(tables, 'credentials', id);
  for (const batch of await tables.find('batches', 'sellerId,createdAt', [id]))
    await dropBatch(tables, batch);
  await endSessions(tables, id);
  await deleteWhere(tables, 'cartLines', 'ownerId', [id]);
  await deleteWhere(tables, 'likes', 'accountId,createdAt', [id]);
  await deleteWhere(tables, 'savedSearches', 'accountId,createdAt', [id]);
  await deleteWhere(tables, 'blocks', 'blockerId', [id]);
  await deleteWhere(tables, 'blocks', 'blockedId', [id]);
  await deleteWhere(tables, 'notifications', 'accountId,createdAt', [id]);
  await deleteWhere(tables, 'contactMessages', 'accountId', [id]);
  await deleteWhere(tables, 'notes', 'accountId,createdAt', [id]);
  for (const decision of await tables.find('decisions', 'accountId,createdAt', [id]))
    await storeDecision(tables, decision);
  for (const provider of PROVIDER_NAMES) await deleteByKey(tables, 'payees', [id, provider]);
  const jobs = await tables.find('jobs', 'accountId', [id]);
  await tables.delete(
    'jobs',
    jobs.filter(({ queue }) => queue === 'mail'),
  );
  for (const key of [`write:${id}`, declinesKey(id)]) await tables.forgetThrottle(key);
}

/** The other parties keep their orders and sales, and a seller the stars that they were given. */
async function leaveTrade(tables: Writer, id: string): Promise<void> {
  for (const parcel of await findParcelsOf(tables, id)) {
    const isUnsent =
      parcel.status === 'processing' || (parcel.status === 'pending' && !parcel.tracking);
    // Nobody is left to send it.
    if (isUnsent && parcel.sellerId === id)
      await applyMove(tables, { ...parcel, status: 'processing' }, 'seller', 'cancel');
    else await storeParcel(tables, parcel);
  }
  for (const problem of await findCasesOf(tables, id)) await storeCase(tables, problem);
  const orders = await tables.find('orders', 'buyerId,createdAt', [id]);
  const reviews = await tables.find('reviews', 'buyerId', [id]);
  const received = await tables.find('reviews', 'sellerId,createdAt', [id]);
  await putAll(tables, {
    orders: orders.map((order) => ({ ...order, shippingAddress: null })),
    reviews: [
      ...reviews.map((review) => ({ ...review, text: '' })),
      ...received.flatMap(({ answer, ...review }) => (answer ? [review] : [])),
    ],
  });
}

/** An open case keeps its evidence, which for a message must now move into the report. */
async function leaveReports(tables: Writer, id: string): Promise<void> {
  const reports = [
    ...(await tables.find('reports', 'reporterId', [id])),
    ...(await tables.find('reports', 'subjectId', [id])),
  ];
  for (const report of reports) {
    const message = await tables.get('messages', report.targetId);
    if (report.status !== 'open') await fileAway(tables, report);
    else if (message?.senderId === id && message.content)
      await tables.put('reports', { ...report, evidence: message.content });
  }
}

/** The other party keeps their own half. The thread goes when nobody has it in their list. */
async function leaveThreads(tables: Writer, id: string): Promise<void> {
  for (const side of await tables.find('threadMembers', 'accountId', [id])) {
    const { threadId, otherId } = side;
    const messages = await tables.find('messages', 'threadId,number', [threadId]);
    const theirs = await tables.get('threadMembers', [threadId, otherId]);
    await tables.delete('threadMembers', side);
    if (theirs?.updatedAt) {
      const said = messages.filter(
        ({ senderId, content, photos }) => senderId === id && (content || photos.length > 0),
      );
      await removeMessages(tables, said);
      tables.touch(`messages:${otherId}`);
    } else {
      await tables.delete('threadMembers', theirs ?? []);
      await tables.delete('messages', messages);
      await deleteByKey(tables, 'threads', threadId);
    }
  }
  const standing = (await findOffersOf(tables, id)).filter(
    ({ status }) => status === 'open' || status === 'accepted',
  );
  await putAll(tables, { offers: standing.map((offer) => ({ ...offer, status: 'declined' })) });
}

/** Removes the account and what it has written. Other people's words and the ledger stay as they are. */
export async function eraseAccount(tables: Writer, setup: Setup, account: Account): Promise<void> {
  const { id } = account;
  await requireTradeSettled(tables, setup, id);
  await postFarewell(tables, account, 'deleted');
  await forgetSearchesFor(tables, account);
  // First, so that what follows sees that the account has gone, and restocks no listing of its.
  await deleteOwnRows(tables, account);
  await leaveTrade(tables, id);
  await leaveReports(tables, id);
  await leaveThreads(tables, id);
  await tables.deleteUnusedPhotos(await tables.listPhotoIds(id));
}
