import type { DecisionDetails, MemberFile, ReportRecord } from '@/lib/domain/moderation/case-file';
import type { Decision } from '@/lib/domain/moderation/decision';
import { pick } from '@/lib/domain/pick';
import type { Report } from '@/lib/domain/safety/report';
import type { Reader } from '@/lib/storage/store';
import { findModeratedPerson, findPerson } from '../catalog/people';
import type { Context } from '../operation';
import { findStaffById } from '../session/access';

export type Looking = Pick<Context<'staff', Reader>, 'tables' | 'setup'>;

async function nameOf({ tables, setup }: Looking, staffId = ''): Promise<string | null> {
  return (await findStaffById(tables, setup, staffId))?.username ?? null;
}

export async function describeDecision(
  context: Looking,
  decision: Decision,
): Promise<DecisionDetails> {
  return {
    ...pick(
      decision,
      'id',
      'createdAt',
      'staffId',
      'accountId',
      'measure',
      'targetKind',
      'targetIds',
    ),
    ...pick(
      decision,
      'origin',
      'reportIds',
      'ground',
      'reason',
      'until',
      'title',
      'evidence',
      'pictures',
    ),
    ...pick(decision, 'tookTrust', 'status', 'waitingSince'),
    staffName: await nameOf(context, decision.staffId),
    username: (await findPerson(context.tables, decision.accountId))?.username ?? null,
    steps: await Promise.all(
      decision.steps.map(async (step) => ({
        ...step,
        staffName: await nameOf(context, step.staffId),
      })),
    ),
  };
}

function recordOf(reports: Report[]): ReportRecord {
  const record = { open: 0, upheld: 0, dismissed: 0 };
  for (const { status } of reports) record[status] += 1;
  return record;
}

/** With the latest `depth` decisions and notes. Null when the account has been erased. */
export async function findMemberFile(
  context: Looking,
  id: string,
  depth: number,
): Promise<MemberFile | null> {
  const { tables } = context;
  const [account, person] = [
    await tables.get('accounts', id),
    await findModeratedPerson(tables, id),
  ];
  if (!account || !person) return null;
  const [decisions, notes] = await Promise.all([
    tables.last('decisions', 'againstId,createdAt', [id], depth),
    tables.last('notes', 'accountId,createdAt', [id], depth),
  ]);
  return {
    ...person,
    ...pick(account, 'email', 'createdAt', 'shopName', 'business', 'consents'),
    ...pick(account, 'suspensionReason', 'suspendedUntil'),
    isTrusted: account.trust?.isTrusted ?? false,
    activeListings: (await tables.readSellerFigures(id)).activeListings,
    purchases: await tables.count('orders', 'buyerId,createdAt', [id]),
    reportsOn: recordOf(await tables.find('reports', 'subjectId', [id])),
    reportsBy: recordOf(await tables.find('reports', 'reporterId', [id])),
    decisions: await Promise.all(decisions.map((decision) => describeDecision(context, decision))),
    decisionCount: await tables.count('decisions', 'againstId,createdAt', [id]),
    notes: await Promise.all(
      notes.map(async (note) => ({
        ...pick(note, 'id', 'text', 'createdAt'),
        staffName: await nameOf(context, note.staffId),
      })),
    ),
  };
}
