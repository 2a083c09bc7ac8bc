import * as v from 'valibot';
import { Failure } from '@/lib/domain/failure';
import { MESSAGES_PER_PAGE } from '@/lib/domain/messages/thread';
import { paragraphs, parseInput, problem } from '@/lib/domain/validation';
import { startingWith } from '@/lib/storage/browser/rows';
import { upkeepAs, writeAs, type Token } from '../actor';
import { requirePublicListing } from '../catalog/listing-access';
import { findBarrier, messagesFrom, requireSide } from './thread-access';
import { ensureThread, isSaid, postMessage } from './thread-writes';

const messageSchema = v.pipe(
  paragraphs(),
  v.regex(/[^\s\p{Cf}]/u, problem('message-required')),
  v.transform((text) => text.replace(/\n\s*\n/g, '\n\n')),
);

/** Opens the thread with a listing's seller, with the listing attached. Returns the thread's id. */
export function contactSeller(token: Token, listingId: string): Promise<string> {
  return writeAs(token, async (tables, buyer) => {
    const listing = await requirePublicListing(tables, listingId);
    const side = await ensureThread(tables, buyer.id, listing.sellerId);

    const recent = await tables.last('messages', 'threadId,number', startingWith(side.threadId), {
      limit: MESSAGES_PER_PAGE,
    });
    const isAttached =
      recent.find((message) => message.listingId && !message.offerId)?.listingId === listingId;
    const isBarred = await findBarrier(tables, buyer.id, listing.sellerId);
    if (!isAttached && !isBarred) await postMessage(tables, side, { listingId });
    return side.threadId;
  });
}

/** Opens the thread with the other party to a parcel. Returns the thread's id. */
export function contactAboutParcel(token: Token, parcelId: string): Promise<string> {
  return writeAs(token, async (tables, actor) => {
    const parcel = await tables.get('parcels', parcelId);
    if (!parcel || ![parcel.buyerId, parcel.sellerId].includes(actor.id))
      throw new Failure('not-yours');
    const otherId = parcel.buyerId === actor.id ? parcel.sellerId : parcel.buyerId;
    return (await ensureThread(tables, actor.id, otherId)).threadId;
  });
}

export function sendMessage(token: Token, threadId: string, text: string): Promise<void> {
  return writeAs(token, async (tables, sender) => {
    const side = await requireSide(tables, threadId, sender.id);
    await postMessage(tables, side, { content: parseInput(messageSchema, text) });
  });
}

/** Up to the message that was on screen: one that arrives meanwhile stays unread. */
export function markThreadRead(token: Token, threadId: string, upTo: number): Promise<void> {
  return upkeepAs(token, async (tables, reader) => {
    const side = await requireSide(tables, threadId, reader.id);
    if (upTo <= side.readUpTo) return;
    const later = await tables.where(
      'messages',
      'threadId,number',
      messagesFrom(threadId, upTo + 1),
    );
    const unreadCount = later.filter(
      (message) => message.senderId !== reader.id && isSaid(message),
    ).length;
    await tables.put('threadMembers', { ...side, readUpTo: upTo, unreadCount });
  });
}
