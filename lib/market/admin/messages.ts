import type { ModeratedMessage } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import type { Message } from '@/lib/domain/messages/thread';
import { mapPage, type Page } from '@/lib/domain/paging';
import { startingWith, type Reader } from '@/lib/storage/browser/rows';
import { findPerson } from '../account/people';
import type { Token } from '../actor';
import { notify } from '../notifications/notify';
import { audit, readAsAdmin, writeAsAdmin } from './guard';
import { closeReports, findOpenReports } from './report-outcomes';

/** How much of a long thread is shown around the message that it was opened from. */
const CONTEXT = 100;

export async function describeMessage(tables: Reader, message: Message): Promise<ModeratedMessage> {
  const thread = await tables.get('threads', message.threadId);
  const recipientId = thread?.pair.split('+').find((id) => id !== message.senderId) ?? '';
  return {
    ...message,
    sender: await findPerson(tables, message.senderId),
    recipient: await findPerson(tables, recipientId),
    wasReported: (await tables.count('reports', 'targetId', message.id)) > 0,
    openReports: await findOpenReports(tables, message.id),
  };
}

export function listAllMessages(token: Token, page: number): Promise<Page<ModeratedMessage>> {
  return readAsAdmin(token, async (tables) =>
    mapPage(await tables.page('messages', 'createdAt', null, page), (message) =>
      describeMessage(tables, message),
    ),
  );
}

/** A command rather than a query, since reading a thread goes into the audit log. */
export function openThread(token: Token, messageId: string): Promise<ModeratedMessage[]> {
  return writeAsAdmin(token, async (tables) => {
    const opened = await tables.get('messages', messageId);
    if (!opened) throw new Failure('gone');
    const whole = await tables.where('messages', 'threadId,number', startingWith(opened.threadId));
    const reportedIds = new Set(
      (await tables.where('reports', 'status', 'open')).map(({ targetId }) => targetId),
    );
    const isReported = whole.some(({ id }) => reportedIds.has(id));
    await audit(tables, isReported ? 'open-reported-thread' : 'open-unreported-thread', {
      referenceId: opened.threadId,
    });
    const near = whole.filter(({ number }) => Math.abs(number - opened.number) <= CONTEXT);
    return Promise.all(near.map((message) => describeMessage(tables, message)));
  });
}

export function removeMessage(token: Token, messageId: string): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    const message = await tables.get('messages', messageId);
    if (!message) throw new Failure('gone');
    const { threadId, senderId } = message;
    await tables.put('messages', { ...message, content: '', isRemoved: true });
    await closeReports(tables, await findOpenReports(tables, messageId), 'upheld');
    await notify(tables, senderId, { kind: 'message-removed', threadId });
    await audit(tables, 'remove-message', { accountId: senderId, referenceId: threadId });
  });
}
