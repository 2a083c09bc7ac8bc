import * as v from 'valibot';
import type { ModeratedMessage } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import { toMessageFields, type Message } from '@/lib/domain/messages/thread';
import { mapPage } from '@/lib/domain/paging';
import { toReportFields } from '@/lib/domain/safety/report';
import type { Topic } from '@/lib/domain/topic';
import { idField, pageField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findModeratedPerson, findPerson } from '../catalog/people';
import { notify } from '../notifications/notify';
import { command, query } from '../operation';
import { closeReports, findOpenReports } from '../safety/report-outcomes';
import { audit } from './audit';

/** How much of a long thread is shown around the message that it was opened from. */
const CONTEXT = 100;

export const MODERATED_MESSAGE_TOPICS: Topic[] = ['staff:messages', 'staff:reports', 'staff:users'];

async function findRecipientId(tables: Reader, { threadId, senderId }: Message): Promise<string> {
  const thread = await tables.get('threads', threadId);
  return thread?.pair.split('+').find((id) => id !== senderId) ?? '';
}

export async function describeForStaff(
  tables: Reader,
  message: Message,
): Promise<ModeratedMessage> {
  return {
    ...toMessageFields(message),
    sender: await findModeratedPerson(tables, message.senderId),
    recipient: await findPerson(tables, await findRecipientId(tables, message)),
    wasReported: (await tables.count('reports', 'targetId', [message.id])) > 0,
    openReports: (await findOpenReports(tables, message.id)).map(toReportFields),
  };
}

async function requireMessage(tables: Reader, id: string): Promise<Message> {
  const message = await tables.get('messages', id);
  if (!message) throw new Failure('gone');
  return message;
}

/** Whoever has been reported in a thread is one of its two people. */
async function hasOpenReport(tables: Reader, message: Message): Promise<boolean> {
  const people = [message.senderId, await findRecipientId(tables, message)];
  const reports = await Promise.all(people.map((id) => tables.find('reports', 'subjectId', [id])));
  const open = reports.flat().filter(({ status }) => status === 'open');
  const reported = await tables.getMany(
    'messages',
    open.map(({ targetId }) => targetId),
  );
  return reported.some(({ threadId }) => threadId === message.threadId);
}

export const listAllMessages = query({
  access: 'staff',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables }, { page }) =>
    mapPage(await tables.page('messages', 'createdAt', [], page), (message) =>
      describeForStaff(tables, message),
    ),
  topics: () => MODERATED_MESSAGE_TOPICS,
});

/** A command rather than a query, since reading a thread goes into the audit log. */
export const openThread = command({
  access: 'staff',
  input: v.strictObject({ messageId: idField }),
  async run(context, { messageId }) {
    const { tables } = context;
    const opened = await requireMessage(tables, messageId);
    const { threadId, number } = opened;
    const action = (await hasOpenReport(tables, opened))
      ? 'open-reported-thread'
      : 'open-unreported-thread';
    await audit(context, action, { referenceId: threadId });
    const around = { from: number - CONTEXT, to: number + CONTEXT };
    const near = await tables.find('messages', 'threadId,number', [threadId, around]);
    return Promise.all(near.map((message) => describeForStaff(tables, message)));
  },
});

export const removeMessage = command({
  access: 'staff',
  input: v.strictObject({ messageId: idField }),
  async run(context, { messageId }) {
    const { tables } = context;
    const message = await requireMessage(tables, messageId);
    const { threadId, senderId } = message;
    const reports = await findOpenReports(tables, messageId);
    if (message.isRemoved && reports.length === 0) return;
    await tables.put('messages', { ...message, content: '', isRemoved: true });
    tables.touch(`messages:${senderId}`);
    tables.touch(`messages:${await findRecipientId(tables, message)}`);
    await closeReports(tables, reports, 'upheld');
    await notify(tables, senderId, { kind: 'message-removed', threadId });
    await audit(context, 'remove-message', { accountId: senderId, referenceId: threadId });
  },
});
