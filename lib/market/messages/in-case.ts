import type { Message } from '@/lib/domain/messages/thread';
import type { Reader } from '@/lib/storage/store';
import { hasOpenCase } from '../orders/case-writes';

export async function findRecipientId(
  tables: Reader,
  { threadId, senderId }: Message,
): Promise<string> {
  const thread = await tables.get('threads', threadId);
  return thread?.pair.split('+').find((id) => id !== senderId) ?? '';
}

/** Whether the message's thread has an open report, or its two people an open problem. */
export async function isInCase(tables: Reader, message: Message): Promise<boolean> {
  const people = [message.senderId, await findRecipientId(tables, message)] as const;
  if (await hasOpenCase(tables, ...people)) return true;
  // Whoever has been reported in a thread is one of its two people.
  const reports = await Promise.all(people.map((id) => tables.find('reports', 'subjectId', [id])));
  const open = reports.flat().filter(({ status }) => status === 'open');
  const reported = await tables.getMany(
    'messages',
    open.map(({ targetId }) => targetId),
  );
  return reported.some(({ threadId }) => threadId === message.threadId);
}
