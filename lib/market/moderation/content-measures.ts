import type { Message } from '@/lib/domain/messages/thread';
import type { Grounds } from '@/lib/domain/moderation/grounds';
import type { Report } from '@/lib/domain/safety/report';
import type { Writer } from '@/lib/storage/store';
import type { Acting } from '../admin/audit';
import { findRecipientId } from '../messages/in-case';
import { removeMessages } from '../messages/thread-writes';
import { notify } from '../notifications/notify';
import { takeEvidence } from '../safety/evidence';
import { findReported } from '../safety/hiding';
import { findOpenReports } from '../safety/report-outcomes';
import { recordDecision } from './decisions';
import { takeDown } from './listing-measures';

export async function announceMessage(tables: Writer, message: Message): Promise<void> {
  tables.touch(`messages:${message.senderId}`);
  tables.touch(`messages:${await findRecipientId(tables, message)}`);
}

/** Removes a message or a review, and closes the reports on it. One that is gone leaves their evidence. */
export async function removeWords(
  context: Acting,
  {
    kind,
    targetId,
    subjectId,
  }: { kind: 'message' | 'review'; targetId: string; subjectId: string },
  grounds: Grounds,
): Promise<void> {
  const { tables } = context;
  const reports = await findOpenReports(tables, targetId);
  const now = await takeEvidence(tables, { kind, targetId });
  await recordDecision(context, {
    ...{ accountId: subjectId, measure: 'removal', targetKind: kind, targetIds: [targetId] },
    ...{ ...grounds, reports, evidence: reports[0]?.evidence || now.evidence },
    pictures: reports[0]?.pictures ?? now.pictures,
  });

  const message = kind === 'message' && (await tables.get('messages', targetId));
  if (message) {
    await removeMessages(tables, [message]);
    await announceMessage(tables, message);
    await notify(tables, subjectId, { kind: 'message-removed', threadId: message.threadId });
  }
  const review = kind === 'review' && (await tables.get('reviews', targetId));
  if (review) {
    await tables.put('reviews', { ...review, isRemoved: true });
    await notify(tables, subjectId, { kind: 'review-removed' });
  }
}

/** Takes away what the open reports on one target are about. A seller is no such thing. */
export async function removeReported(
  context: Acting,
  reports: Report[],
  grounds: Grounds,
): Promise<void> {
  const { tables } = context;
  const [first] = reports;
  if (!first || first.kind === 'seller') return;
  const { kind, targetId, subjectId } = first;
  if (kind !== 'listing') return removeWords(context, { kind, targetId, subjectId }, grounds);
  const found = await Promise.all(reports.map((report) => findReported(tables, report)));
  const listings = new Map(found.flat().map((listing) => [listing.leadId, listing]));
  await takeDown(context, subjectId, [...listings.values()], grounds, reports);
}

export async function dismiss(context: Acting, reports: Report[], reason: string): Promise<void> {
  const [first] = reports;
  if (!first) return;
  const { title } = await takeEvidence(context.tables, first);
  await recordDecision(context, {
    ...{ accountId: first.subjectId, measure: 'dismissal', reports, reason, title },
    ...{ targetKind: first.kind, targetIds: [first.targetId] },
  });
}
