import type { Report } from '@/lib/domain/safety/report';
import type { Reader, Writer } from '@/lib/storage/store';
import { notify } from '../notifications/notify';

export async function findOpenReports(tables: Reader, targetId: string): Promise<Report[]> {
  return (await tables.find('reports', 'targetId', [targetId])).filter(
    ({ status }) => status === 'open',
  );
}

/** Closes reports and tells their reporters the outcome. */
export async function closeReports(
  tables: Writer,
  reports: Report[],
  status: 'upheld' | 'dismissed',
): Promise<void> {
  for (const report of reports.filter((candidate) => candidate.status === 'open')) {
    await tables.put('reports', { ...report, status });
    if (report.reporterId)
      await notify(tables, report.reporterId, { kind: `report-${status}`, reportId: report.id });
  }
}
