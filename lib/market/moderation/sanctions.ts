import type { Account } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import { suspendsAt, type Decision } from '@/lib/domain/moderation/decision';
import type { Grounds } from '@/lib/domain/moderation/grounds';
import type { Report } from '@/lib/domain/safety/report';
import { addTime, DAY, HOUR, now, type Instant } from '@/lib/domain/time';
import { putAll } from '@/lib/storage/helpers';
import type { Reader, Writer } from '@/lib/storage/store';
import { updateCredentials } from '../account/credentials';
import type { Acting } from '../admin/audit';
import { dropJob, schedule, type JobHandler } from '../jobs/queue';
import { post } from '../mail/post';
import { notify } from '../notifications/notify';
import { wakePayouts } from '../payments/payees';
import { takeEvidence } from '../safety/evidence';
import { endSessions } from '../session/session-writes';
import { recordDecision } from './decisions';

export async function requireAccount(tables: Reader, id: string): Promise<Account> {
  const account = await tables.get('accounts', id);
  if (!account) throw new Failure('gone');
  return account;
}

type Standing = Pick<Account, 'status' | 'suspensionReason' | 'suspendedUntil'>;

async function setStanding(tables: Writer, id: string, standing: Standing): Promise<void> {
  const { suspendedUntil, ...account } = await requireAccount(tables, id);
  const sellerSuspended = standing.status === 'suspended';
  const listings = await tables.find('listings', 'sellerId,createdAt', [id]);
  await post(tables, account, { kind: sellerSuspended ? 'suspended' : 'activated' });
  await putAll(tables, {
    accounts: [{ ...account, ...standing }],
    listings: listings.map((listing) => ({ ...listing, sellerSuspended })),
  });
  const dueAt = standing.suspendedUntil;
  await (dueAt ? schedule(tables, 'suspension', id, { dueAt }) : dropJob(tables, 'suspension', id));
}

async function findSuspensions(tables: Reader, accountId: string): Promise<Decision[]> {
  const decisions = await tables.find('decisions', 'againstId,createdAt', [accountId]);
  return decisions.filter((decision) => suspendsAt(decision, now()));
}

/** Ends every suspension that is in force. */
export async function activate(tables: Writer, accountId: string): Promise<void> {
  const lifted = await findSuspensions(tables, accountId);
  await tables.put(
    'decisions',
    lifted.map((decision) => ({ ...decision, until: now() })),
  );
  await setStanding(tables, accountId, { status: 'active', suspensionReason: '' });
  await wakePayouts(tables, accountId);
}

/** After one suspension has been overturned, the longest of the others holds, if there is any. */
export async function reconsiderSuspension(tables: Writer, accountId: string): Promise<void> {
  if ((await tables.get('accounts', accountId))?.status !== 'suspended') return;
  const endOf = ({ until }: Decision): number => (until ? Date.parse(until) : Number.MAX_VALUE);
  const [longest] = (await findSuspensions(tables, accountId)).sort((a, b) => endOf(b) - endOf(a));
  if (!longest) return activate(tables, accountId);
  const { reason: suspensionReason, until } = longest;
  await setStanding(tables, accountId, {
    status: 'suspended',
    suspensionReason,
    suspendedUntil: until ?? undefined,
  });
}

/** Suspends those of the accounts that exist, and leaves them no secret to sign in with. */
export async function shutOut(tables: Writer, accountIds: string[], reason: string): Promise<void> {
  for (const { id } of await tables.getMany('accounts', accountIds)) {
    await setStanding(tables, id, { status: 'suspended', suspensionReason: reason });
    await updateCredentials(tables, id, { passwordHash: null, recoveryHash: null });
  }
}

export interface Sanction extends Grounds {
  accountId: string;
  /** The reports that led to it. Those that are still open are closed. */
  reports?: Report[];
}

async function recordSanction(
  context: Acting,
  measure: 'warning' | 'suspension',
  { reports = [], ...sanction }: Sanction,
  until: Instant | null = null,
): Promise<void> {
  const { tables } = context;
  const current = await tables.getMany(
    'reports',
    reports.map(({ id }) => id),
  );
  const open = current.find(({ status }) => status === 'open');
  // A reported message has its text in itself.
  const words = open && (open.evidence || (await takeEvidence(tables, open)).evidence);
  await recordDecision(context, {
    ...{ ...sanction, measure, until, targetKind: 'seller', targetIds: [sanction.accountId] },
    ...{ reports: current, evidence: words ?? '', pictures: open?.pictures ?? [] },
  });
}

export async function warn(context: Acting, sanction: Sanction): Promise<void> {
  await recordSanction(context, 'warning', sanction);
  await notify(context.tables, sanction.accountId, { kind: 'warning', reason: sanction.reason });
}

/** Without `days`, until it is lifted. A suspension that stands is only ever made longer. */
export async function suspend(context: Acting, sanction: Sanction, days?: number): Promise<void> {
  const { tables } = context;
  const { accountId, reason, reports = [] } = sanction;
  const account = await tables.get('accounts', accountId);
  const until = days === undefined ? undefined : addTime(now(), days * DAY);
  const ends = account?.suspendedUntil;
  const isLonger = ends !== undefined && (!until || until > addTime(ends, HOUR));
  if (account?.status === 'active' || isLonger) {
    await setStanding(tables, accountId, {
      status: 'suspended',
      suspensionReason: reason,
      suspendedUntil: until,
    });
    await endSessions(tables, accountId);
    await recordSanction(context, 'suspension', sanction, until);
  } else if (reports.length > 0) await recordSanction(context, 'suspension', sanction, until);
}

export const suspensionJob: JobHandler = {
  async run(tables, { subjectId }) {
    const until = (await tables.get('accounts', subjectId))?.suspendedUntil;
    if (until && until > now()) return until;
    if (until) await activate(tables, subjectId);
    return undefined;
  },
};
