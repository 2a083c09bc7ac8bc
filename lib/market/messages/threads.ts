import * as v from 'valibot';
import { shownShopName, toPerson } from '@/lib/domain/account/account';
import { isForSale, isSold } from '@/lib/domain/catalog/listing';
import {
  mayAnswer,
  mayBuy,
  mayRedo,
  mayWithdraw,
  offerState,
  type Offer,
  type OfferDetails,
} from '@/lib/domain/messages/offer';
import {
  messageNumberField,
  MESSAGES_PER_ANSWER,
  toMessageFields,
  type Message,
  type MessageDetails,
  type ThreadDetails,
  type ThreadMember,
  type ThreadSummary,
} from '@/lib/domain/messages/thread';
import { mapPage } from '@/lib/domain/paging';
import { pick } from '@/lib/domain/pick';
import { now } from '@/lib/domain/time';
import type { Topic } from '@/lib/domain/topic';
import { idField, pageField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { isShownTo } from '../catalog/listing-access';
import { findPerson, personTopics } from '../catalog/people';
import { query } from '../operation';
import { findBarrier } from '../safety/barriers';
import { isActiveRecently, requireSide } from './thread-access';

async function summarise(tables: Reader, side: ThreadMember): Promise<ThreadSummary> {
  const [latest] = await tables.last('messages', 'threadId,number', [side.threadId], 1);
  return {
    id: side.threadId,
    other: await findPerson(tables, side.otherId),
    unreadCount: side.unreadCount,
    updatedAt: side.updatedAt ?? now(),
    lastMessage: latest ? toMessageFields(latest) : null,
  };
}

export const listThreads = query({
  access: 'member',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables, actor }, { page }) =>
    mapPage(await tables.page('threadMembers', 'accountId,updatedAt', [actor.id], page), (side) =>
      summarise(tables, side),
    ),
  topics: ({ answer, actor }) => [
    'clock',
    `messages:${actor.id}`,
    ...personTopics(answer.items.map(({ other }) => other)),
  ],
});

/** Null for a thread that does not exist and for someone else's alike. */
export const getThread = query({
  access: 'member',
  input: v.strictObject({ threadId: idField }),
  async run({ tables, actor, setup }, { threadId }): Promise<ThreadDetails | null> {
    const [side, thread] = await Promise.all([
      tables.get('threadMembers', [threadId, actor.id]),
      tables.get('threads', threadId),
    ]);
    if (!side || !thread) return null;
    const barrier = await findBarrier(tables, actor.id, side.otherId);
    const other = await tables.get('accounts', side.otherId);
    return {
      id: threadId,
      other: other ? toPerson(other) : null,
      shopName: other && !barrier ? shownShopName(other) : '',
      unreadCount: side.unreadCount,
      lastNumber: thread.lastNumber,
      barrier,
      isActiveRecently: !barrier && (await isActiveRecently(tables, setup, side.otherId)),
    };
  },
  topics: ({ answer, actor }) => [
    `messages:${actor.id}`,
    `blocks:${actor.id}`,
    'clock',
    ...personTopics([answer?.other ?? null]),
  ],
});

function describeOffer(offer: Offer, readerId: string, isOnSale: boolean): OfferDetails {
  const { id, price, expiresAt } = offer;
  const at = now();
  return {
    id,
    price,
    expiresAt,
    state: offerState(offer, at),
    mayAnswer: isOnSale && mayAnswer(offer, readerId, at),
    mayWithdraw: mayWithdraw(offer, readerId, at),
    mayRedo: isOnSale && mayRedo(offer, readerId, at),
    mayBuy: isOnSale && mayBuy(offer, readerId, at),
  };
}

async function describeMessage(
  tables: Reader,
  message: Message,
  readerId: string,
): Promise<MessageDetails> {
  const stored = message.listingId ? await tables.get('listings', message.listingId) : undefined;
  const listing = stored && (await isShownTo(tables, stored, readerId)) ? stored : undefined;
  const offer = message.offerId ? await tables.get('offers', message.offerId) : undefined;
  return {
    ...toMessageFields(message),
    offer: offer
      ? describeOffer(offer, readerId, listing !== undefined && isForSale(listing))
      : null,
    listing: listing
      ? {
          ...pick(listing, 'id', 'title', 'price', 'size', 'colour'),
          image: listing.images[0] ?? null,
          isSold: isSold(listing),
          takesOffers: isForSale(listing) && listing.sellerId !== readerId,
        }
      : null,
  };
}

/** The thread from the given message number on, oldest first. */
export const listMessages = query({
  access: 'member',
  input: v.strictObject({ threadId: idField, from: v.optional(messageNumberField, 1) }),
  async run({ tables, actor: reader }, { threadId, from }) {
    await requireSide(tables, threadId, reader.id);
    const messages = await tables.find(
      'messages',
      'threadId,number',
      [threadId, { from }],
      MESSAGES_PER_ANSWER,
    );
    return Promise.all(messages.map((message) => describeMessage(tables, message, reader.id)));
  },
  topics: ({ answer, actor }) => [
    `messages:${actor.id}`,
    `offers:${actor.id}`,
    `blocks:${actor.id}`,
    'clock',
    ...answer.flatMap(({ listingId }): Topic[] => (listingId ? [`listing:${listingId}`] : [])),
  ],
});
