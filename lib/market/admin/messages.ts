import * as v from 'valibot';
import type { ModeratedMessage } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import { pairOf, toMessageFields, type Message } from '@/lib/domain/messages/thread';
import { groundField } from '@/lib/domain/moderation/grounds';
import { mapPage } from '@/lib/domain/paging';
import { toReportFields } from '@/lib/domain/safety/report';
import { paragraphs } from '@/lib/domain/text-fields';
import type { Topic } from '@/lib/domain/topic';
import { countField, idField, pageField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findModeratedPerson, findPerson } from '../catalog/people';
import { findRecipientId, isInCase } from '../messages/in-case';
import { removeWords } from '../moderation/content-measures';
import { requireReason } from '../moderation/decisions';
import { command, isShop } from '../operation';
import { findOpenReports } from '../safety/report-outcomes';
import { audit, type Acting } from './audit';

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

/** A command, as are the next two, since looking goes into the audit log. */
export const listAllMessages = command({
  access: 'staff',
  input: v.strictObject({ page: pageField }),
  async run(context, { page }) {
    const { tables, setup } = context;
    await audit(context, 'view-all-messages');
    return mapPage(await tables.page('messages', 'createdAt', [], page), async (message) => {
      const described = await describeForStaff(tables, message);
      const isVeiled = isShop(setup) && !described.wasReported && message.content !== '';
      return isVeiled ? { ...described, content: '', photos: [], isVeiled } : described;
    });
  },
});

export async function findConversation(
  tables: Reader,
  { threadId, number }: Message,
  reach = CONTEXT,
): Promise<ModeratedMessage[]> {
  const around = { from: number - reach, to: number + reach };
  const near = await tables.find('messages', 'threadId,number', [threadId, around]);
  return Promise.all(near.map((message) => describeForStaff(tables, message)));
}

export async function findLatestBetween(
  tables: Reader,
  { buyerId, sellerId }: { buyerId: string; sellerId: string },
): Promise<Message | undefined> {
  const [thread] = await tables.find('threads', 'pair', [pairOf(buyerId, sellerId)]);
  return thread && (await tables.last('messages', 'threadId,number', [thread.id], 1))[0];
}

async function readAround(
  context: Acting,
  opened: Message,
  reach?: number,
): Promise<ModeratedMessage[]> {
  const { tables } = context;
  const action = (await isInCase(tables, opened))
    ? 'open-reported-thread'
    : 'open-unreported-thread';
  await audit(context, action, { referenceId: opened.threadId });
  return findConversation(tables, opened, reach);
}

/** How many messages to give on each side. */
const reachField = v.optional(countField(1, CONTEXT));

export const openThread = command({
  access: 'staff',
  input: v.strictObject({ messageId: idField, reach: reachField }),
  run: async (context, { messageId, reach }) =>
    readAround(context, await requireMessage(context.tables, messageId), reach),
});

/** The latest of what a parcel's buyer and seller have written to each other. */
export const openParcelThread = command({
  access: 'staff',
  input: v.strictObject({ parcelId: idField, reach: reachField }),
  async run(context, { parcelId, reach }) {
    const parcel = await context.tables.get('parcels', parcelId);
    if (!parcel) throw new Failure('gone');
    const latest = await findLatestBetween(context.tables, parcel);
    return latest ? readAround(context, latest, reach) : [];
  },
});

export const removeMessage = command({
  access: 'staff',
  input: v.strictObject({
    messageId: idField,
    ground: groundField,
    reason: v.optional(paragraphs(), ''),
  }),
  async run(context, { messageId: targetId, ...grounds }) {
    requireReason(context.setup, grounds.reason);
    const { isRemoved, senderId: subjectId } = await requireMessage(context.tables, targetId);
    if (isRemoved && (await findOpenReports(context.tables, targetId)).length === 0) return;
    await removeWords(context, { kind: 'message', targetId, subjectId }, grounds);
  },
});
