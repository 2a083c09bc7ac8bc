import * as v from 'valibot';
import {
  requireSomethingSaid,
  messageField,
  messageNumberField,
  MESSAGES_PER_PAGE,
} from '@/lib/domain/messages/thread';
import { attachedPhotosField } from '@/lib/domain/photos/picture';
import { idField } from '@/lib/domain/validation';
import { requirePublicListing } from '../catalog/listing-access';
import { noteRead } from '../mail/unread';
import { command } from '../operation';
import { requireParty } from '../orders/parcels';
import { claimPhotos } from '../photos/photo-references';
import { findBarrier } from '../safety/barriers';
import { requireSide } from './thread-access';
import { ensureThread, isSaid, postMessage } from './thread-writes';

/** Opens the thread with a listing's seller, and returns its id. An offer brings its own card. */
export const contactSeller = command({
  access: 'member',
  input: v.strictObject({ listingId: idField, postsCard: v.optional(v.boolean(), true) }),
  async run({ tables, actor: buyer }, { listingId, postsCard }) {
    const listing = await requirePublicListing(tables, listingId);
    const side = await ensureThread(tables, buyer.id, listing.sellerId);
    const recent = await tables.last(
      'messages',
      'threadId,number',
      [side.threadId],
      MESSAGES_PER_PAGE,
    );
    const isAttached =
      recent.find((message) => message.listingId && !message.offerId)?.listingId === listingId;
    const isBarred = await findBarrier(tables, buyer.id, listing.sellerId);
    if (postsCard && !isAttached && !isBarred) await postMessage(tables, side, { listingId });
    return side.threadId;
  },
});

/** Opens the thread with the other party to a parcel. Returns the thread's id. */
export const contactAboutParcel = command({
  access: 'member',
  input: v.strictObject({ parcelId: idField }),
  async run({ tables, actor }, { parcelId }) {
    const { buyerId, sellerId } = await requireParty(tables, parcelId, actor.id);
    const side = await ensureThread(tables, actor.id, buyerId === actor.id ? sellerId : buyerId);
    return side.threadId;
  },
});

/** Returns the message's number in its thread. */
export const sendMessage = command({
  access: 'member',
  input: v.strictObject({ threadId: idField, message: messageField, photos: attachedPhotosField }),
  async run({ tables, actor }, { threadId, message, photos }) {
    requireSomethingSaid(message, photos);
    const side = await requireSide(tables, threadId, actor.id);
    await claimPhotos(tables, actor.id, photos);
    return postMessage(tables, side, { content: message, photos });
  },
});

/** Up to the message that was on screen: one that arrives meanwhile stays unread. */
export const markThreadRead = command({
  access: 'member',
  input: v.strictObject({ threadId: idField, upTo: messageNumberField }),
  isUncounted: true,
  async run({ tables, actor: reader }, { threadId, upTo }) {
    const side = await requireSide(tables, threadId, reader.id);
    // A marker beyond the end would pass over messages that are yet to come.
    const readUpTo = Math.min(upTo, (await tables.get('threads', threadId))?.lastNumber ?? 0);
    if (readUpTo <= side.readUpTo) return;
    const later = await tables.find('messages', 'threadId,number', [
      threadId,
      { from: readUpTo + 1 },
    ]);
    const unread = later.filter((message) => message.senderId !== reader.id && isSaid(message));
    await tables.put('threadMembers', { ...side, readUpTo, unreadCount: unread.length });
    if (reader.mailing) await noteRead(tables, reader.id);
  },
});
