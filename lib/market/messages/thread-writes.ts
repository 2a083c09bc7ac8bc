import { newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { pairOf, type Message, type ThreadMember } from '@/lib/domain/messages/thread';
import { now } from '@/lib/domain/time';
import { putAll } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import { noteUnread } from '../mail/unread';
import { releasePhotos } from '../photos/photo-references';
import { requireReachable } from '../safety/barriers';
import { requireSide } from './thread-access';

/** My side of the one thread between us, made if there is none. */
export async function ensureThread(
  tables: Writer,
  me: string,
  other: string,
): Promise<ThreadMember> {
  if (me === other) throw new Failure('own-listing');
  const pair = pairOf(me, other);
  const [existing] = await tables.find('threads', 'pair', [pair]);
  if (existing) return requireSide(tables, existing.id, me);

  await requireReachable(tables, me, other);
  const blank = { threadId: newId(), readUpTo: 0, unreadCount: 0 };
  const mine = { ...blank, accountId: me, otherId: other, updatedAt: now() };
  await putAll(tables, {
    threads: [{ id: blank.threadId, pair, lastNumber: 0, createdAt: now() }],
    threadMembers: [mine, { ...blank, accountId: other, otherId: me, updatedAt: null }],
  });
  return mine;
}

/** A listing's card alone is not something said, and is not counted as unread. */
export function isSaid({ content, photos, offerId, isRemoved }: Message): boolean {
  return content !== '' || photos.length > 0 || offerId !== null || isRemoved;
}

export async function postMessage(
  tables: Writer,
  mine: ThreadMember,
  body: Partial<Pick<Message, 'content' | 'photos' | 'listingId' | 'offerId'>>,
): Promise<number> {
  const { threadId, accountId: senderId, otherId } = mine;
  await requireReachable(tables, senderId, otherId);
  const thread = await tables.get('threads', threadId);
  if (!thread) throw new Failure('not-yours');

  const [number, createdAt] = [thread.lastNumber + 1, now()];
  const blank = { content: '', photos: [], listingId: null, offerId: null, isRemoved: false };
  const message = { ...blank, ...body, id: newId(), threadId, number, senderId, createdAt };
  await putAll(tables, {
    messages: [message],
    threads: [{ ...thread, lastNumber: number }],
    threadMembers: [{ ...mine, updatedAt: createdAt }],
  });
  if (isSaid(message)) {
    const theirs = await requireSide(tables, threadId, otherId);
    await tables.put('threadMembers', {
      ...theirs,
      unreadCount: theirs.unreadCount + 1,
      updatedAt: createdAt,
    });
    await noteUnread(tables, otherId);
  }
  return number;
}

/** Leaves a note that something was said, and lets go of its photos. */
export async function removeMessages(tables: Writer, messages: Message[]): Promise<void> {
  await tables.put(
    'messages',
    messages.map((message) => ({ ...message, content: '', photos: [], isRemoved: true })),
  );
  await releasePhotos(
    tables,
    messages.flatMap(({ photos }) => photos),
  );
}
