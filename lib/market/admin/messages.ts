import * as v from 'valibot';
import type { ModeratedMessage } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import { pairOf, toMessageFields, type Message } from '@/lib/domain/messages/thread';
import { mapPage } from '@/lib/domain/paging';
import { toReportFields } from '@/lib/domain/safety/report';
import type { Topic } from '@/lib/domain/topic';
import { idField, pageField } from '@/lib/domain/validation';
import type { Writer, Reader } from '@/lib/storage/store';
import { findModeratedPerson, findPerson } from '../catalog/people';
import { findRecipientId, isInCase } from '../messages/in-case';
import { removeMessages } from '../messages/thread-writes';
import { notify } from '../notifications/notify';
import { type Context, command, query } from '../operation';
import { closeReports, findOpenReports } from '../safety/report-outcomes';
import { audit } from './audit';

/** How much of a long thread is shown around the message that it was opened from. */
const CONTEXT = 100;

export const MODERATED_MESSAGE_TOPICS: Topic[] = ['staff:messages', 'staff:reports', 'staff:users'];

export async function describeForStaff(
  tables: Reader,
  message: Message,
): Promise<ModeratedMessage> {
  return {
    ...toMessageFields(message),
    photos: message.photos.length > 0 && (await isInCase(tables, message)) ? message.photos : [],
    photoCount: message.photos.length,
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

export const listAllMessages = query({
  access: 'staff',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables }, { page }) =>
    mapPage(await tables.page('messages', 'createdAt', [], page), (message) =>
      describeForStaff(tables, message),
    ),
  topics: () => MODERATED_MESSAGE_TOPICS,
});

async function readAround(
  context: Context<'staff', Writer>,
  opened: Message,
): Promise<ModeratedMessage[]> {
  const { tables } = context;
  const { threadId, number } = opened;
  const action = (await isInCase(tables, opened))
    ? 'open-reported-thread'
    : 'open-unreported-thread';
  await audit(context, action, { referenceId: threadId });
  const around = { from: number - CONTEXT, to: number + CONTEXT };
  const near = await tables.find('messages', 'threadId,number', [threadId, around]);
  return Promise.all(near.map((message) => describeForStaff(tables, message)));
}

/** A command rather than a query, since reading a thread goes into the audit log. */
export const openThread = command({
  access: 'staff',
  input: v.strictObject({ messageId: idField }),
  run: async (context, { messageId }) =>
    readAround(context, await requireMessage(context.tables, messageId)),
});

/** The latest of what a parcel's buyer and seller have written to each other. */
export const openParcelThread = command({
  access: 'staff',
  input: v.strictObject({ parcelId: idField }),
  async run(context, { parcelId }) {
    const { tables } = context;
    const parcel = await tables.get('parcels', parcelId);
    if (!parcel) throw new Failure('gone');
    const [thread] = await tables.find('threads', 'pair', [
      pairOf(parcel.buyerId, parcel.sellerId),
    ]);
    const [latest] = thread ? await tables.last('messages', 'threadId,number', [thread.id], 1) : [];
    return latest ? readAround(context, latest) : [];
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
    await removeMessages(tables, [message]);
    tables.touch(`messages:${senderId}`);
    tables.touch(`messages:${await findRecipientId(tables, message)}`);
    await closeReports(tables, reports, 'upheld');
    await notify(tables, senderId, { kind: 'message-removed', threadId });
    await audit(context, 'remove-message', { accountId: senderId, referenceId: threadId });
  },
});
