import * as v from 'valibot';
import { plainWordsOf } from '@/lib/domain/account/mentions';
import { Failure } from '@/lib/domain/failure';
import { searchKeysOf, type Decision } from '@/lib/domain/moderation/decision';
import { reopeningOf } from '@/lib/domain/moderation/statement';
import { mapPage, paginate, type Page } from '@/lib/domain/paging';
import { reasonField } from '@/lib/domain/text-fields';
import { newestFirst, now } from '@/lib/domain/time';
import { idField, pageField, queryField } from '@/lib/domain/validation';
import type { Reader, Writer } from '@/lib/storage/store';
import { findCredentials } from '../account/credentials';
import { audit } from '../admin/audit';
import { command, query } from '../operation';
import { takeEvidence } from '../safety/evidence';
import { hideFor } from '../safety/hiding';
import { rankReports } from '../safety/report-outcomes';
import { amendDeleted } from '../selling/batches';
import { putListings } from '../selling/listing-writes';
import { readSecurity } from '../session/policy';
import { storeDecision } from './decisions';
import { describeDecision } from './member-file';
import { requireAccount } from './sanctions';
import { withStep } from './second-look';

const MOST_SEARCHED = 1000;

async function findDecisions(tables: Reader, text: string, page: number): Promise<Page<Decision>> {
  const words = plainWordsOf(text).sort((a, b) => b.length - a.length);
  const [longest] = words;
  if (!longest) return tables.page('decisions', 'createdAt', [], page);
  const member = await findCredentials(tables, text);
  if (member) return tables.page('decisions', 'accountId,createdAt', [member.accountId], page);
  const found = await tables.find('decisions', 'searchKeys', [longest], MOST_SEARCHED);
  const matches = found.filter((decision) =>
    words.every((word) => searchKeysOf(decision).includes(word)),
  );
  return paginate(matches.sort(newestFirst), page);
}

/** Newest first. A search takes a username, a decision's, report's or order's number, or words of a title. */
export const listClosedCases = query({
  access: 'staff',
  input: v.strictObject({ searchQuery: v.optional(queryField, ''), page: pageField }),
  run: async (context, { searchQuery, page }) =>
    mapPage(await findDecisions(context.tables, searchQuery, page), (decision) =>
      describeDecision(context, decision),
    ),
  topics: () => ['staff:decisions', 'staff:users'],
});

async function reopenReports(tables: Writer, reportIds: string[]): Promise<void> {
  for (const closed of await tables.getMany('reports', reportIds)) {
    const { pictures } = await takeEvidence(tables, closed);
    await tables.put('reports', { ...closed, pictures, status: 'open' });
    await rankReports(tables, closed.targetId);
    if (closed.hides) await hideFor(tables, closed);
  }
}

async function reopenListings(tables: Writer, { accountId, targetIds }: Decision): Promise<void> {
  const status = (await readSecurity(tables)).reviewListings ? 'held' : 'pending';
  const approved = (await tables.getMany('listings', targetIds)).filter(
    (one) => one.status === 'approved',
  );
  if (approved.length === 0) throw new Failure('gone');
  // As an edit, so that undoing an import does not bring the approval back.
  const change = { status, updatedAt: now() } as const;
  await putListings(
    tables,
    approved.map((before) => ({ before, listing: { ...before, ...change } })),
  );
  const leadIds = new Set(targetIds);
  await amendDeleted(
    tables,
    accountId,
    (one) => one.status === 'approved' && leadIds.has(one.leadId),
    change,
  );
}

export const reopenCase = command({
  access: 'staff',
  input: v.strictObject({ decisionId: idField, reason: reasonField }),
  async run(context, { decisionId, reason }) {
    const { tables } = context;
    const decision = await tables.get('decisions', decisionId);
    const way = decision && reopeningOf(decision);
    if (!way) throw new Failure('case-changed');
    const { accountId, reportIds } = decision;
    const reopened = withStep(context, decision, 'reopen', reason);
    if (way === 'second-look') {
      await requireAccount(tables, accountId);
      await storeDecision(tables, { ...reopened, waitingSince: now() });
    } else {
      await (reportIds.length > 0
        ? reopenReports(tables, reportIds)
        : reopenListings(tables, decision));
      await storeDecision(tables, reopened);
    }
    await audit(context, 'reopen-case', { accountId, referenceId: decisionId, reason });
  },
});
