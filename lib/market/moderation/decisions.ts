import { newId } from '@/lib/crypto/web-crypto';
import type { AuditAction } from '@/lib/domain/admin/audit';
import { Failure } from '@/lib/domain/failure';
import {
  costsTrust,
  isAgainst,
  NO_EVIDENCE,
  type Decision,
  type Measure,
} from '@/lib/domain/moderation/decision';
import type { Ground } from '@/lib/domain/moderation/grounds';
import { APPEAL_TIME } from '@/lib/domain/moderation/statement';
import { NO_TRUST } from '@/lib/domain/moderation/trust';
import { gravestFirst, type Report } from '@/lib/domain/safety/report';
import { addTime, DAY, now } from '@/lib/domain/time';
import { problem } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/store';
import { audit, type Acting } from '../admin/audit';
import { schedule, type JobHandler } from '../jobs/queue';
import { isShop, type Setup } from '../operation';
import { releasePhotos } from '../photos/photo-references';
import { closeReports } from '../safety/report-outcomes';

const withoutWords = (decision: Decision): Decision => ({
  ...decision,
  ...NO_EVIDENCE,
  reason: '',
  steps: [],
});

/** Keeps no words or pictures of someone who has left, unless the police may come to ask for them. */
export async function storeDecision(tables: Writer, decision: Decision): Promise<void> {
  if (await tables.get('accounts', decision.accountId)) return tables.put('decisions', decision);
  const isKept =
    isAgainst(decision) &&
    decision.status === 'standing' &&
    decision.ground === 'minors-or-consent' &&
    decision.createdAt > addTime(now(), -APPEAL_TIME);
  await tables.put('decisions', {
    ...(isKept ? decision : withoutWords(decision)),
    waitingSince: null,
  });
  await releasePhotos(tables, decision.pictures);
}

function actionOf({ measure, targetKind }: Decision): AuditAction {
  const removals: Partial<Record<string, AuditAction>> = {
    message: 'remove-message',
    review: 'remove-review',
  };
  const actions: Record<Measure, AuditAction> = {
    approval: 'approve-listing',
    dismissal: 'dismiss-report',
    removal: removals[targetKind] ?? 'reject-listing',
    warning: 'warn-user',
    suspension: 'suspend-user',
    refund: 'refund-problem',
    release: 'release-problem',
  };
  return actions[measure];
}

async function takeTrust(tables: Writer, accountId: string): Promise<boolean> {
  const account = await tables.get('accounts', accountId);
  if (account?.trust) await tables.put('accounts', { ...account, trust: NO_TRUST });
  return account?.trust?.isTrusted ?? false;
}

/** The specified Suspend and Remove Message ask for none, but a real member is owed one. */
export function requireReason(setup: Setup, reason: string): void {
  if (isShop(setup) && !reason)
    throw new Failure('invalid-input', { field: 'reason', problem: problem('reason-required') });
}

type Draft = Pick<Decision, 'accountId' | 'measure' | 'targetKind' | 'targetIds' | 'reason'> &
  Partial<Pick<Decision, 'until' | 'title' | 'evidence' | 'pictures'>> & {
    ground?: Ground;
    /** Set when an automatic flag led to it. */
    flaggedAs?: Ground;
    /** The reports that it answers, which are closed with it. */
    reports?: Report[];
  };

/** Every decision is made through this, before its measure lets go of any photo. */
export async function recordDecision(
  context: Acting,
  { reports = [], flaggedAs, ground, ...draft }: Draft,
): Promise<void> {
  const { tables, actor } = context;
  const { accountId, measure, targetKind, targetIds, reason } = draft;
  const [gravest] = reports.toSorted(gravestFirst);
  const decision: Decision = {
    ...{ id: newId(), createdAt: now(), staffId: actor.id, until: null, ...NO_EVIDENCE, ...draft },
    origin: gravest ? 'report' : flaggedAs ? 'flag' : 'staff',
    reportIds: reports.map(({ id }) => id),
    ground: ground ?? gravest?.reason ?? flaggedAs ?? 'other',
    tookTrust: costsTrust(draft) && (await takeTrust(tables, accountId)),
    ...{ status: 'standing', waitingSince: null, steps: [] },
  };
  await storeDecision(tables, decision);
  if (isAgainst(decision))
    await schedule(tables, 'evidence', decision.id, { dueAt: addTime(now(), APPEAL_TIME) });
  await closeReports(tables, reports, measure === 'dismissal' ? 'dismissed' : 'upheld');
  await audit(context, actionOf(decision), {
    ...{ accountId, referenceId: decision.id, ...(reason && { reason }) },
    ...(targetKind === 'listing' && { listingId: targetIds[0], count: targetIds.length }),
  });
}

/** Once a decision can no longer be appealed, what it was about is forgotten. */
export const evidenceJob: JobHandler = {
  async run(tables, { subjectId }) {
    const decision = await tables.get('decisions', subjectId);
    if (!decision) return undefined;
    if (decision.waitingSince) return addTime(now(), 30 * DAY);
    const hasLeft = !(await tables.get('accounts', decision.accountId));
    await tables.put(
      'decisions',
      hasLeft ? withoutWords(decision) : { ...decision, evidence: '', pictures: [] },
    );
    await releasePhotos(tables, decision.pictures);
    const reports = await tables.getMany('reports', decision.reportIds);
    const closed = reports.filter(({ status }) => status !== 'open');
    await tables.put(
      'reports',
      closed.map(({ contact, ...report }) => ({ ...report, evidence: '' })),
    );
    return undefined;
  },
};
