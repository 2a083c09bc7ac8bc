import type { Account } from '@/lib/domain/account/account';
import { redactor, type Redact } from '@/lib/domain/account/redaction';
import { isUnderWay } from '@/lib/domain/orders/parcel';
import { isFrom } from '@/lib/domain/support/contact';
import { startingWith, type Writer } from '@/lib/storage/browser/rows';
import { applyMove } from '../orders/parcel-moves';
import { releasePhotos } from '../photos/photo-references';
import { eraseListing } from '../selling/listing-writes';

/** The other parties keep their orders and sales. A parcel under way keeps its address. */
async function leaveTrade(tables: Writer, id: string, redact: Redact): Promise<void> {
  for (const parcel of await tables.where('parcels', 'sellerId', id)) {
    // Nobody is left to send it.
    if (parcel.status === 'processing' || (parcel.status === 'pending' && !parcel.tracking)) {
      await applyMove(tables, { ...parcel, status: 'processing' }, 'seller', 'cancel', {});
    }
  }
  const orders = await tables.where('orders', 'buyerId', id);
  const parcels = [
    ...(await tables.where('parcels', 'buyerId', id)),
    ...(await tables.where('parcels', 'sellerId', id)),
  ];
  const reviews = [
    ...(await tables.where('reviews', 'buyerId', id)),
    ...(await tables.where('reviews', 'sellerId', id)),
  ];
  await tables.putAll({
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
  for (const { threadId, otherId } of await tables.where('threadMembers', 'accountId', id)) {
    await tables.delete('threadMembers', [threadId, id]);
    if (await tables.get('threadMembers', [threadId, otherId])) {
      const messages = await tables.where('messages', 'threadId,number', startingWith(threadId));
      await tables.putAll({
        messages: messages.map((message) => ({ ...message, content: redact(message.content) })),
      });
    } else {
      await tables.deleteWhere('messages', 'threadId,number', startingWith(threadId));
      await tables.delete('threads', threadId);
    }
  }
  const offers = [
    ...(await tables.where('offers', 'buyerId,listingId', startingWith(id))),
    ...(await tables.where('offers', 'sellerId', id)),
  ];
  const standing = offers.filter(({ status }) => status === 'open' || status === 'accepted');
  await tables.putAll({ offers: standing.map((offer) => ({ ...offer, status: 'declined' })) });
}

async function leaveReports(tables: Writer, id: string, redact: Redact): Promise<void> {
  const filed = await tables.where('reports', 'reporterId', id);
  await tables.putAll({
    reports: filed.map((report) => ({
      ...report,
      reporterId: null,
      details: redact(report.details),
    })),
  });
  const received = await tables.where('reports', 'subjectId', id);
  await tables.putAll({
    reports: received.map((report) => ({
      ...report,
      details: redact(report.details),
      evidence: redact(report.evidence),
    })),
  });
}

/** Also what was sent as a guest, or searched for, if it names the account. */
async function leaveInbox(tables: Writer, account: Account, redact: Redact): Promise<void> {
  for (const enquiry of await tables.all('contactMessages')) {
    if (isFrom(enquiry, account)) await tables.delete('contactMessages', enquiry.id);
    else
      await tables.put('contactMessages', {
        ...enquiry,
        name: redact(enquiry.name),
        message: redact(enquiry.message),
      });
  }
  for (const { term } of await tables.all('searchTerms')) {
    if (redact(term) !== term) await tables.delete('searchTerms', term);
  }
}

/** Removes the account and all that is only its own, and blanks its details wherever they were typed. */
export async function eraseAccount(tables: Writer, account: Account): Promise<void> {
  const { id } = account;
  const orders = await tables.where('orders', 'buyerId', id);
  const addresses = [account.savedAddress, ...orders.map((order) => order.shippingAddress)];
  const redact = redactor([
    account.username,
    account.email,
    ...addresses.flatMap((to) => (to ? [to.name, to.email, to.address] : [])),
  ]);

  await leaveTrade(tables, id, redact);
  await leaveThreads(tables, id, redact);
  await leaveReports(tables, id, redact);
  await leaveInbox(tables, account, redact);
  await Promise.all([
    tables.delete('accounts', id),
    tables.delete('credentials', id),
    tables.delete('imports', id),
    tables.delete('throttles', `write:${id}`),
    tables.delete('throttles', `attempt:${id}`),
    tables.delete('throttles', `attempt:recovery:${id}`),
    tables.deleteWhere('sessions', 'accountId', id),
    tables.deleteWhere('cartLines', 'ownerId', id),
    tables.deleteWhere('likes', 'accountId', id),
    tables.deleteWhere('savedSearches', 'accountId', id),
    tables.deleteWhere('blocks', 'blockerId', id),
    tables.deleteWhere('blocks', 'blockedId', id),
    tables.deleteWhere('notifications', 'accountId,createdAt', startingWith(id)),
  ]);
  const listings = await tables.where('listings', 'sellerId', id);
  await Promise.all(listings.map((listing) => eraseListing(tables, listing)));
  const photos = await tables.where('photos', 'ownerId', id);
  await releasePhotos(
    tables,
    photos.map((photo) => `photo:${photo.id}` as const),
  );
}
