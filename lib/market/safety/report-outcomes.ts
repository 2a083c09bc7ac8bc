import type { Report } from '@/lib/domain/safety/report';
import type { Reader, Writer } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { releasePhotos } from '../photos/photo-references';

export async function findOpenReports(tables: Reader, targetId: string): Promise<Report[]> {
  return (await tables.find('reports', 'targetId', [targetId])).filter(
    ({ status }) => status === 'open',
  );
}

/** Stores a closed report without its photos, and without the words of whoever has left. */
export async function fileAway(tables: Writer, report: Report): Promise<void> {
  const hasLeft = async (id: string | null): Promise<boolean> =>
    id !== null && !(await tables.get('accounts', id));
  await tables.put('reports', {
    ...report,
    pictures: [],
    ...((await hasLeft(report.subjectId)) && { evidence: '' }),
    ...((await hasLeft(report.reporterId)) && { reporterId: null, details: '' }),
  });
  await releasePhotos(tables, report.pictures);
}

/** Closes reports and tells their reporters the outcome. */
export async function closeReports(
  tables: Writer,
  reports: Report[],
  status: 'upheld' | 'dismissed',
): Promise<void> {
  for (const report of reports.filter((candidate) => candidate.status === 'open')) {
    await fileAway(tables, { ...report, status });
    if (report.reporterId)
      await notify(tables, report.reporterId, { kind: `report-${status}`, reportId: report.id });
  }
}
