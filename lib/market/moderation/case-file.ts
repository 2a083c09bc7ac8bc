import * as v from 'valibot';
import type { Listing } from '@/lib/domain/catalog/listing';
import type { CaseFile, CaseReport } from '@/lib/domain/moderation/case-file';
import type { Decision, TargetKind } from '@/lib/domain/moderation/decision';
import type { CaseName } from '@/lib/domain/moderation/desk';
import { pick } from '@/lib/domain/pick';
import { toReportFields, type Report } from '@/lib/domain/safety/report';
import type { Reader } from '@/lib/storage/store';
import { describeForStaff } from '../admin/messages';
import { describeListing } from '../admin/products';
import { query } from '../operation';
import { describeParcel } from '../orders/order-details';
import { describeDecision, findMemberFile, type Looking } from './member-file';
import { findOpenCase, type OpenCase } from './open-case';
import { CASE_TOPICS } from './queue';
import { caseNameEntries } from './verdicts';

const HISTORY_SHOWN = 3;
const MOST_REPORTS_SHOWN = 20;

interface Subject {
  about: TargetKind;
  targetId: string;
  accountIds: string[];
  reports: Report[];
}

async function subjectOfDecision(tables: Reader, decision: Decision): Promise<Subject> {
  const {
    targetKind: about,
    targetIds: [targetId = ''],
    accountId,
  } = decision;
  const reports = await tables.getMany('reports', decision.reportIds);
  return { about, targetId, accountIds: [accountId], reports };
}

async function subjectOf(tables: Reader, open: OpenCase): Promise<Subject> {
  switch (open.kind) {
    case 'listing':
      return {
        about: 'listing',
        targetId: open.listing.id,
        accountIds: [open.listing.sellerId],
        reports: [],
      };
    case 'report': {
      const { kind: about, targetId, subjectId } = open.gravest;
      return { about, targetId, accountIds: [subjectId], reports: open.reports };
    }
    case 'problem': {
      const { id: targetId, sellerId, buyerId } = open.parcel;
      return { about: 'parcel', targetId, accountIds: [sellerId, buyerId], reports: [] };
    }
    case 'appeal':
      return subjectOfDecision(tables, open.decision);
  }
}

async function describeReport(context: Looking, report: Report): Promise<CaseReport> {
  const reporter = await findMemberFile(context, report.reporterId ?? '', 1);
  return {
    ...toReportFields(report),
    reporter:
      reporter && pick(reporter, 'id', 'username', 'createdAt', 'activeListings', 'reportsBy'),
  };
}

/** The listings that an import wrote have its time, until they are edited. */
async function findImportOf(
  tables: Reader,
  { sellerId, updatedAt }: Listing,
): Promise<CaseFile['batch']> {
  const batches = await tables.find('batches', 'sellerId,createdAt', [sellerId, updatedAt]);
  const batch = batches.find(({ kind }) => kind === 'import');
  return batch
    ? { ...pick(batch, 'id', 'name'), count: batch.createdIds.length + batch.replaced.length }
    : null;
}

/** Null for a case that has been settled, unless it is named by its decision. */
export async function findCaseFile(context: Looking, name: CaseName): Promise<CaseFile | null> {
  const { tables } = context;
  const open = await findOpenCase(tables, name);
  const decision = name.kind === 'appeal' ? await tables.get('decisions', name.id) : undefined;
  const subject = open
    ? await subjectOf(tables, open)
    : decision && (await subjectOfDecision(tables, decision));
  if (!subject) return null;

  const { about, targetId, accountIds, reports } = subject;
  const listing = about === 'listing' && (await tables.get('listings', targetId));
  const message = about === 'message' && (await tables.get('messages', targetId));
  const parcel =
    (about === 'parcel' || about === 'review') && (await tables.get('parcels', targetId));
  const members = await Promise.all(
    accountIds.map((id) => findMemberFile(context, id, HISTORY_SHOWN)),
  );
  return {
    ...pick(name, 'kind', 'id'),
    version: open?.version ?? null,
    members: members.filter((member) => member !== null),
    reports: await Promise.all(
      reports.slice(0, MOST_REPORTS_SHOWN).map((report) => describeReport(context, report)),
    ),
    // A draft is its seller's alone, also one that was once a listing.
    listing: listing && listing.status !== 'draft' ? await describeListing(tables, listing) : null,
    message: message ? await describeForStaff(tables, message) : null,
    parcel: parcel ? await describeParcel(tables, parcel, 'admin') : null,
    decision: decision ? await describeDecision(context, decision) : null,
    batch: open?.kind === 'listing' ? await findImportOf(tables, open.listing) : null,
  };
}

export const getCase = query({
  access: 'staff',
  input: v.strictObject(caseNameEntries),
  run: findCaseFile,
  topics: () => [...CASE_TOPICS, 'staff:messages'],
});
