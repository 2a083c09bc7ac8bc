import { isIndexed, type Account } from '@/lib/domain/account/account';
import type { Notification } from '@/lib/domain/notifications/notification';
import type { Photo } from '@/lib/domain/photos/picture';
import type { Credentials, Session } from '@/lib/domain/session/session';
import type { Instant } from '@/lib/domain/time';
import { table } from './definition';

export const ACCOUNT_TABLES = {
  accounts: table<Account>()({
    key: 'id',
    columns: {
      id: 'text',
      email: 'text',
      username: 'text',
      createdAt: 'time',
      status: 'text',
      suspensionReason: 'text',
      suspendedUntil: 'time | absent',
      trust: 'object | absent',
      consents: 'list | absent',
      avatar: 'text | null',
      shopName: 'text',
      shopHeader: 'text | null',
      city: 'text',
      bio: 'text',
      business: 'object | null',
      isAway: 'boolean',
      isFindable: 'boolean | absent',
      savedAddress: 'object | null',
      mailing: 'object | absent',
    },
    derived: { isIndexed: ['boolean', isIndexed] },
  }),
  credentials: table<Credentials>()({
    key: 'accountId',
    unique: ['emailKey', 'usernameKey'],
    columns: {
      accountId: 'text',
      emailKey: 'text',
      usernameKey: 'text',
      passwordHash: 'text | null',
      recoveryHash: 'text | null',
      isOwedRecoveryCode: 'boolean',
      lastActiveOn: 'text | absent',
      unsubscribeKey: 'text | absent',
    },
  }),
  sessions: table<Session>()({
    key: 'token',
    indexes: ['holderId'],
    columns: {
      token: 'text',
      role: 'text',
      holderId: 'text',
      remembered: 'boolean',
      lastActiveAt: 'time',
    },
  }),
  throttles: table<{ key: string; times: number[] }>()({
    key: 'key',
    columns: { key: 'text', times: 'list' },
  }),
  // The sealed answer to a command, for a client that repeats it because the answer was lost.
  receipts: table<{ id: string; sealedReply: string; createdAt: Instant }>()({
    key: 'id',
    indexes: ['createdAt'],
    columns: { id: 'text', sealedReply: 'text', createdAt: 'time' },
  }),
  photos: table<Photo>()({
    key: 'id',
    indexes: ['ownerId', 'unsavedSince'],
    columns: {
      id: 'text',
      ownerId: 'text',
      full: 'bytes',
      thumbnail: 'bytes',
      unsavedSince: 'time | null',
      digest: 'text | absent',
    },
  }),
  notifications: table<Notification>()({
    key: 'id',
    indexes: ['accountId,createdAt', 'unreadBy'],
    columns: {
      id: 'text',
      accountId: 'text',
      createdAt: 'time',
      unreadBy: 'text | null',
      kind: 'text',
      personId: 'text | absent',
      listingId: 'text | absent',
      orderId: 'text | absent',
      threadId: 'text | absent',
      reportId: 'text | absent',
      searchId: 'text | absent',
      count: 'integer | absent',
      status: 'text | absent',
      amount: 'integer | absent',
      reason: 'text | absent',
    },
  }),
};
