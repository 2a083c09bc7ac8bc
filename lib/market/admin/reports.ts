import type { ReportCase } from '@/lib/domain/admin/moderation';
import { Failure } from '@/lib/domain/failure';
import { mapPage, paginate, type Page } from '@/lib/domain/paging';
import type { Report } from '@/lib/domain/safety/report';
import { newestFirst } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/browser/rows';
import { findPerson } from '../account/people';
import type { Token } from '../actor';
import { audit, readAsAdmin, writeAsAdmin } from './guard';
import { describeMessage } from './messages';
import { closeReports } from './report-outcomes';

/** Reports on listings are with the products, for as long as the listing exists. */
export async function findOpenCases(tables: Reader): Promise<Report[]> {
  const open = await tables.where('reports', 'status', 'open');
  const listings = await Promise.all(open.map(({ targetId }) => tables.get('listings', targetId)));
  return open.filter((_, index) => !listings[index]);
}

export function listReportCases(token: Token, page: number): Promise<Page<ReportCase>> {
  return readAsAdmin(token, async (tables) => {
    const open = await findOpenCases(tables);
    return mapPage(paginate(open.sort(newestFirst), page), async (report) => {
      const message = report.kind === 'message' && (await tables.get('messages', report.targetId));
      return {
        ...report,
        subject: await findPerson(tables, report.subjectId),
        message: message ? await describeMessage(tables, message) : null,
      };
    });
  });
}

export function dismissReport(token: Token, reportId: string): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    const report = await tables.get('reports', reportId);
    if (report?.status !== 'open') throw new Failure('gone');
    await closeReports(tables, [report], 'dismissed');
    await audit(tables, 'dismiss-report', { referenceId: reportId });
  });
}
