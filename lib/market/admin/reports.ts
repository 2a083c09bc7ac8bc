import * as v from 'valibot';
import type { ReportCase } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import { mapPage } from '@/lib/domain/paging';
import { toReportFields, type Report } from '@/lib/domain/safety/report';
import { paragraphs } from '@/lib/domain/text-fields';
import { idField, pageField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findModeratedPerson } from '../catalog/people';
import { dismiss } from '../moderation/content-measures';
import { command, query } from '../operation';
import { describeForStaff, MODERATED_MESSAGE_TOPICS } from './messages';

async function describeCase(tables: Reader, report: Report): Promise<ReportCase> {
  const message = report.kind === 'message' && (await tables.get('messages', report.targetId));
  return {
    ...toReportFields(report),
    subject: await findModeratedPerson(tables, report.subjectId),
    message: message ? await describeForStaff(tables, message) : null,
  };
}

/** Reports on listings are with the products, for as long as the listing exists. */
export const listReportCases = query({
  access: 'staff',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables }, { page }) =>
    mapPage(await tables.pageReportCases(page), (report) => describeCase(tables, report)),
  topics: () => [...MODERATED_MESSAGE_TOPICS, 'staff:listings'],
});

export const dismissReport = command({
  access: 'staff',
  input: v.strictObject({ reportId: idField, reason: v.optional(paragraphs(), '') }),
  async run(context, { reportId, reason }) {
    const report = await context.tables.get('reports', reportId);
    if (report?.status === 'dismissed') return;
    if (report?.status !== 'open') throw new Failure('gone');
    await dismiss(context, [report], reason);
  },
});
