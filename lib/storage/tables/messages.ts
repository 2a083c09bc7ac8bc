import type { Offer } from '@/lib/domain/messages/offer';
import type { Message, Thread, ThreadMember } from '@/lib/domain/messages/thread';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import type { Instant } from '@/lib/domain/time';
import { table } from './definition';

export const MESSAGE_TABLES = {
  threads: table<Thread>()({
    key: 'id',
    unique: ['pair'],
    columns: { id: 'text', pair: 'text', lastNumber: 'integer', createdAt: 'time' },
  }),
  threadMembers: table<ThreadMember>()({
    key: 'threadId,accountId',
    indexes: ['accountId', 'accountId,updatedAt'],
    columns: {
      threadId: 'text',
      accountId: 'text',
      otherId: 'text',
      readUpTo: 'integer',
      unreadCount: 'integer',
      updatedAt: 'time | null',
    },
  }),
  messages: table<Message>()({
    key: 'id',
    indexes: ['createdAt', 'photoIds'],
    unique: ['threadId,number'],
    columns: {
      id: 'text',
      threadId: 'text',
      number: 'integer',
      senderId: 'text',
      content: 'text',
      photos: 'texts',
      listingId: 'text | null',
      offerId: 'text | null',
      isRemoved: 'boolean',
      createdAt: 'time',
    },
    derived: { photoIds: ['texts', ({ photos }) => photoIdsOf(photos)] },
  }),
  offers: table<Offer>()({
    key: 'id',
    indexes: ['buyerId,listingId', 'sellerId'],
    columns: {
      id: 'text',
      threadId: 'text',
      listingId: 'text',
      buyerId: 'text',
      sellerId: 'text',
      proposedBy: 'text',
      price: 'integer',
      status: 'text',
      expiresAt: 'time',
      createdAt: 'time',
    },
  }),
  blocks: table<{ blockerId: string; blockedId: string; createdAt: Instant }>()({
    key: 'blockerId,blockedId',
    indexes: ['blockerId', 'blockedId'],
    columns: { blockerId: 'text', blockedId: 'text', createdAt: 'time' },
  }),
};
