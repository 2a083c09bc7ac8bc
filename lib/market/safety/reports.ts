import { newId } from '@/lib/crypto/web-crypto';
import { isPublic } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { bandOfReason, type Report, type ReportTarget } from '@/lib/domain/safety/report';
import { reportSchema } from '@/lib/domain/safety/report-form';
import { now } from '@/lib/domain/time';
import { problem } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { counterFor, takeMailTurn } from '../mail/codes';
import { command, isShop } from '../operation';
import { takeEvidence } from './evidence';
import { decideHiding, hideFor } from './hiding';
import { rankReports, tellReporter } from './report-outcomes';

/** Who answers for the target, if the reporter can see it at all. */
async function findSubject(
  tables: Reader,
  { kind, targetId }: ReportTarget,
  reporterId: string | null,
): Promise<string | undefined> {
  if (kind === 'listing') {
    const listing = await tables.get('listings', targetId);
    // Someone else's report may have hidden it while this one was being written.
    return listing && isPublic({ ...listing, hiddenBy: null }) ? listing.sellerId : undefined;
  }
  if (!reporterId) throw new Failure('signed-out');
  if (kind === 'seller') return (await tables.get('accounts', targetId))?.id;
  if (kind === 'review') {
    const review = await tables.get('reviews', targetId);
    return review?.sellerId === reporterId && !review.isRemoved ? review.buyerId : undefined;
  }
  const message = await tables.get('messages', targetId);
  const isInThread = message && (await tables.get('threadMembers', [message.threadId, reporterId]));
  return isInThread ? message.senderId : undefined;
}

/** Guests may report listings. Returns the report's id, for the receipt. */
export const fileReport = command({
  access: 'anyone',
  input: reportSchema,
  async prepare({ setup, actor }, { email, inGoodFaith }) {
    if (isShop(setup) && !inGoodFaith)
      throw new Failure('invalid-input', {
        field: 'inGoodFaith',
        problem: problem('good-faith-required'),
      });
    // Apart from the address's codes, so that reports cannot use those up.
    return !actor.account && email && setup.sendMail && `${await counterFor(setup, email)}:reports`;
  },
  async run({ tables, actor: { account } }, { name, email, language, ...form }, mailCounter) {
    const reporterId = account?.id ?? null;
    const subjectId = await findSubject(tables, form, reporterId);
    if (!subjectId || subjectId === reporterId) throw new Failure('not-yours');

    const listing = await tables.get('listings', form.targetId);
    const mayHide = account && listing && bandOfReason(form.reason) === 'grave';
    const isMailed = mailCounter && (await takeMailTurn(tables, mailCounter));
    const { evidence, pictures } = await takeEvidence(tables, form);
    const report: Report = {
      ...{ ...form, id: newId(), subjectId, reporterId, pictures },
      // A message cannot be changed, and holds its own text for as long as that is needed.
      evidence: form.kind === 'message' ? '' : evidence,
      ...((name || email) && { contact: { name, email, ...(isMailed && { mailIn: language }) } }),
      ...(listing?.group && { group: listing.group }),
      hides: Boolean(mayHide && (await decideHiding(tables, account, listing))),
      ...{ status: 'open', band: null, createdAt: now() },
    };
    await tables.put('reports', report);
    await rankReports(tables, report.targetId);
    if (report.hides) await hideFor(tables, report);
    await tellReporter(tables, report, 'received');
    return report.id;
  },
});
