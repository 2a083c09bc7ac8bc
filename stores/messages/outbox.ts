import { useEffect } from 'react';
import * as v from 'valibot';
import { create } from 'zustand';
import { randomHex } from '@/lib/crypto/web-crypto';
import {
  requireSomethingSaid,
  messageField,
  type MessageDetails,
  type ThreadDetails,
} from '@/lib/domain/messages/thread';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { pick } from '@/lib/domain/pick';
import { now, type Instant } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import { command } from '../market/command';

/** A message that is shown as sent while it is on its way. */
export interface PendingMessage {
  id: string;
  threadId: string;
  content: string;
  photos: PictureRef[];
  createdAt: Instant;
  /** The number that it got, once the market has answered. */
  number?: number;
  /** The thread's last number when it was sent. */
  after: number;
}

const useOutbox = create<{ pending: PendingMessage[] }>(() => ({ pending: [] }));

function change(update: (pending: PendingMessage[]) => PendingMessage[]): void {
  useOutbox.setState(({ pending }) => ({ pending: update(pending) }));
}

export async function sendMessage(
  thread: ThreadDetails,
  message: string,
  photos: PictureRef[],
): Promise<void> {
  const content = parseInput(v.object({ message: messageField }), { message }).message;
  requireSomethingSaid(content, photos);
  const sent = {
    id: randomHex(8),
    threadId: thread.id,
    content,
    photos,
    createdAt: now(),
    after: thread.lastNumber,
  };
  change((pending) => [...pending, sent]);
  try {
    const number = await command('messages.sendMessage')({ threadId: thread.id, message, photos });
    change((pending) => pending.map((other) => (other === sent ? { ...sent, number } : other)));
  } catch (error) {
    change((pending) => pending.filter((other) => other !== sent));
    throw error;
  }
}

/** The thread's messages, followed by the sender's own that it does not have yet. */
export function useWithPending(
  threadId: string,
  senderId: string,
  messages: MessageDetails[],
): MessageDetails[] {
  const { pending } = useOutbox();
  const last = messages.at(-1)?.number ?? 0;
  const hasArrived = (sent: PendingMessage): boolean =>
    sent.number === undefined
      ? // Word of it can come before the answer does.
        messages.some(
          ({ number, senderId: by, content }) =>
            number > sent.after && by === senderId && content === sent.content,
        )
      : sent.number <= last;

  useEffect(() => {
    change((all) =>
      all.filter((sent) => sent.threadId !== threadId || (sent.number ?? Infinity) > last),
    );
  }, [threadId, last]);

  const waiting = pending.filter((sent) => sent.threadId === threadId && !hasArrived(sent));
  const blank = {
    senderId,
    listingId: null,
    offerId: null,
    isRemoved: false,
    listing: null,
    offer: null,
  };
  return [
    ...messages,
    ...waiting.map((sent, index) => ({
      ...blank,
      ...pick(sent, 'id', 'threadId', 'content', 'photos', 'createdAt'),
      number: last + index + 1,
    })),
  ];
}
