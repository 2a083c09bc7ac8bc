import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { picturesOf } from '@/lib/domain/account/account';
import { isPublic } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { REPORT_REASONS, type Report, type ReportTarget } from '@/lib/domain/safety/report';
import { paragraphs } from '@/lib/domain/text-fields';
import { now } from '@/lib/domain/time';
import { idField, problem } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { command } from '../operation';

/** Who answers for the target, if the reporter can see it at all. */
async function findSubject(
  tables: Reader,
  { kind, targetId }: ReportTarget,
  reporterId: string | null,
): Promise<string | undefined> {
  if (kind === 'listing') {
    const listing = await tables.get('listings', targetId);
    return listing && isPublic(listing) ? listing.sellerId : undefined;
  }
  if (!reporterId) throw new Failure('signed-out');
  if (kind === 'seller') return (await tables.get('accounts', targetId))?.id;
  const message = await tables.get('messages', targetId);
  const isInThread = message && (await tables.get('threadMembers', [message.threadId, reporterId]));
  return isInThread ? message.senderId : undefined;
}

async function takeEvidence(
  tables: Reader,
  { kind, targetId }: ReportTarget,
): Promise<Pick<Report, 'evidence' | 'pictures'>> {
  const listing = kind === 'listing' && (await tables.get('listings', targetId));
  if (listing)
    return { evidence: `${listing.title}\n${listing.description}`, pictures: listing.images };
  // Its text stays in the message for as long as that is needed.
  const message = kind === 'message' && (await tables.get('messages', targetId));
  if (message) return { evidence: '', pictures: message.photos };
  const seller = kind === 'seller' ? await tables.get('accounts', targetId) : undefined;
  if (!seller) return { evidence: '', pictures: [] };
  return { evidence: `${seller.shopName}\n${seller.bio}`.trim(), pictures: picturesOf(seller) };
}

/** Guests may report listings. Returns the report's id, for the receipt. */
export const fileReport = command({
  access: 'anyone',
  input: v.strictObject({
    kind: v.picklist(['message', 'listing', 'seller']),
    targetId: idField,
    reason: v.picklist(REPORT_REASONS, problem('reason-required')),
    details: v.optional(paragraphs(), ''),
  }),
  async run({ tables, actor }, report) {
    const reporterId = actor.account?.id ?? null;
    const subjectId = await findSubject(tables, report, reporterId);
    if (!subjectId || subjectId === reporterId) throw new Failure('not-yours');

    const id = newId();
    await tables.put('reports', {
      ...report,
      id,
      subjectId,
      reporterId,
      ...(await takeEvidence(tables, report)),
      status: 'open',
      createdAt: now(),
    });
    if (reporterId)
      await notify(tables, reporterId, { kind: 'report-received', reportId: id }, false);
    return id;
  },
});
