import type { Account } from '@/lib/domain/account/account';
import { plainWordsOf, redactor, type Redact } from '@/lib/domain/account/redaction';
import { isUnderWay } from '@/lib/domain/orders/parcel';
import { deleteByKey, deleteWhere, putAll } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { applyMove } from '../orders/parcel-moves';
import { eraseListings } from '../selling/listing-writes';
import { endSessions } from '../session/session-writes';
import { findEnquiriesOf, findOffersOf, findParcelsOf, findReviewsOf } from './own-rows';

/** The other parties keep their orders and sales. A parcel under way keeps its address. */
async function leaveTrade(tables: Writer, id: string, redact: Redact): Promise<void> {
  for (const parcel of await tables.find('parcels', 'sellerId,createdAt', [id])) {
    // Nobody is left to send it.
    if (parcel.status === 'processing' || (parcel.status === 'pending' && !parcel.tracking)) {
      await applyMove(tables, { ...parcel, status: 'processing' }, 'seller', 'cancel', {});
    }
  }
  const orders = await tables.find('orders', 'buyerId,createdAt', [id]);
  const parcels = await findParcelsOf(tables, id);
  const reviews = await findReviewsOf(tables, id);
  await putAll(tables, {
    orders: orders.map((order) => ({ ...order, shippingAddress: null })),
    parcels: parcels.map((parcel) => ({
      ...parcel,
      shipTo: parcel.buyerId === id && !isUnderWay(parcel) ? null : parcel.shipTo,
      history: parcel.history.map((event) => ({ ...event, note: redact(event.note) })),
    })),
    reviews: reviews.map((review) => ({ ...review, text: redact(review.text) })),
  });
}

/** The other party keeps the thread, and it goes altogether when they have left too. */
async function leaveThreads(tables: Writer, id: string, redact: Redact): Promise<void> {
  for (const side of await tables.find('threadMembers', 'accountId', [id])) {
    const { threadId, otherId } = side;
    const messages = await tables.find('messages', 'threadId,number', [threadId]);
    await tables.delete('threadMembers', side);
    if (await tables.get('threadMembers', [threadId, otherId])) {
      await tables.put(
        'messages',
        messages.map((message) => ({ ...message, content: redact(message.content) })),
      );
      tables.touch(`messages:${otherId}`);
    } else {
      await tables.delete('messages', messages);
      await deleteByKey(tables, 'threads', threadId);
    }
  }
  const standing = (await findOffersOf(tables, id)).filter(
    ({ status }) => status === 'open' || status === 'accepted',
  );
  await putAll(tables, { offers: standing.map((offer) => ({ ...offer, status: 'declined' })) });
}

async function leaveReports(tables: Writer, id: string, redact: Redact): Promise<void> {
  const filed = await tables.find('reports', 'reporterId', [id]);
  const received = await tables.find('reports', 'subjectId', [id]);
  await tables.put('reports', [
    ...filed.map((report) => ({ ...report, reporterId: null, details: redact(report.details) })),
    ...received.map((report) => ({
      ...report,
      details: redact(report.details),
      evidence: redact(report.evidence),
    })),
  ]);
}

/** A search that names one of the details has that detail's first word. */
async function forgetSearchesFor(tables: Writer, details: string[], redact: Redact): Promise<void> {
  for (const word of new Set(details.flatMap((detail) => plainWordsOf(detail)[0] ?? []))) {
    const terms = await tables.find('searchTerms', 'words', [word]);
    await tables.delete(
      'searchTerms',
      terms.filter(({ term }) => redact(term) !== term),
    );
  }
}

async function deleteOwnRows(tables: Writer, account: Account): Promise<void> {
  const { id } = account;
  await tables.delete('accounts', account);
  await deleteByKey(tables, 'credentials', id);
  await deleteByKey(tables, 'imports', id);
  await endSessions(tables, id);
  await deleteWhere(tables, 'cartLines', 'ownerId', [id]);
  await deleteWhere(tables, 'likes', 'accountId,createdAt', [id]);
  await deleteWhere(tables, 'savedSearches', 'accountId,createdAt', [id]);
  await deleteWhere(tables, 'blocks', 'blockerId', [id]);
  await deleteWhere(tables, 'blocks', 'blockedId', [id]);
  await deleteWhere(tables, 'notifications', 'accountId,createdAt', [id]);
  await tables.delete('contactMessages', await findEnquiriesOf(tables, account));
  await tables.forgetThrottle(`write:${id}`);
  await eraseListings(tables, await tables.find('listings', 'sellerId,createdAt', [id]));
  await tables.deleteUnusedPhotos(await tables.listPhotoIds(id));
}

/** Removes the account and all that is only its own, and blanks its details in what stays. */
export async function eraseAccount(tables: Writer, account: Account): Promise<void> {
  const { id } = account;
  const orders = await tables.find('orders', 'buyerId,createdAt', [id]);
  const addresses = [account.savedAddress, ...orders.map((order) => order.shippingAddress)];
  const details = [
    account.username,
    account.email,
    ...addresses.flatMap((to) => (to ? [to.name, to.email, to.address] : [])),
  ];
  const redact = redactor(details);

  await leaveTrade(tables, id, redact);
  await leaveThreads(tables, id, redact);
  await leaveReports(tables, id, redact);
  await forgetSearchesFor(tables, details, redact);
  await deleteOwnRows(tables, account);
}
