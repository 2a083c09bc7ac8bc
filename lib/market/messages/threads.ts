import { isForSale, isPublic, isSold } from '@/lib/domain/catalog/listing';
import {
  mayAnswer,
  mayBuy,
  offerState,
  type Offer,
  type OfferDetails,
} from '@/lib/domain/messages/offer';
import type {
  Message,
  MessageDetails,
  ThreadDetails,
  ThreadSummary,
} from '@/lib/domain/messages/thread';
import { mapPage, paginate, type Page } from '@/lib/domain/paging';
import { now } from '@/lib/domain/time';
import { startingWith, type Reader } from '@/lib/storage/browser/rows';
import { findPerson } from '../account/people';
import { readAs, type Token } from '../actor';
import { findBarrier, messagesFrom, requireSide } from './thread-access';

export function listThreads(token: Token, page: number): Promise<Page<ThreadSummary>> {
  return readAs(token, async (tables, actor) => {
    const sides = (await tables.where('threadMembers', 'accountId', actor.id))
      .flatMap(({ updatedAt, ...side }) => (updatedAt ? [{ ...side, updatedAt }] : []))
      .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    return mapPage(
      paginate(sides, page),
      async ({ threadId: id, otherId, unreadCount, updatedAt }) => {
        const [lastMessage = null] = await tables.last(
          'messages',
          'threadId,number',
          startingWith(id),
          { limit: 1 },
        );
        return {
          id,
          other: await findPerson(tables, otherId),
          unreadCount,
          updatedAt,
          lastMessage,
        };
      },
    );
  });
}

/** Null for a thread that does not exist and for someone else's alike. */
export function getThread(token: Token, id: string): Promise<ThreadDetails | null> {
  return readAs(token, async (tables, actor) => {
    const [side, thread] = await Promise.all([
      tables.get('threadMembers', [id, actor.id]),
      tables.get('threads', id),
    ]);
    if (!side || !thread) return null;
    return {
      id,
      other: await findPerson(tables, side.otherId),
      unreadCount: side.unreadCount,
      lastNumber: thread.lastNumber,
      barrier: await findBarrier(tables, actor.id, side.otherId),
    };
  });
}

function describeOffer(offer: Offer, readerId: string, isOnSale: boolean): OfferDetails {
  const { id, price, expiresAt } = offer;
  const at = now();
  return {
    id,
    price,
    expiresAt,
    state: offerState(offer, at),
    mayAnswer: isOnSale && mayAnswer(offer, readerId, at),
    mayBuy: isOnSale && mayBuy(offer, readerId, at),
  };
}

async function describeMessage(
  tables: Reader,
  message: Message,
  readerId: string,
): Promise<MessageDetails> {
  const listing = message.listingId ? await tables.get('listings', message.listingId) : undefined;
  const offer = message.offerId ? await tables.get('offers', message.offerId) : undefined;
  return {
    ...message,
    offer: offer
      ? describeOffer(offer, readerId, listing !== undefined && isForSale(listing))
      : null,
    listing:
      listing && isPublic(listing)
        ? {
            id: listing.id,
            title: listing.title,
            price: listing.price,
            image: listing.images[0] ?? null,
            isSold: isSold(listing),
            takesOffers: isForSale(listing) && listing.sellerId !== readerId,
          }
        : null,
  };
}

/** The thread from the given message number on, oldest first. */
export function listMessages(
  token: Token,
  threadId: string,
  from: number,
): Promise<MessageDetails[]> {
  return readAs(token, async (tables, reader) => {
    await requireSide(tables, threadId, reader.id);
    const messages = await tables.where(
      'messages',
      'threadId,number',
      messagesFrom(threadId, from),
    );
    return Promise.all(messages.map((message) => describeMessage(tables, message, reader.id)));
  });
}
