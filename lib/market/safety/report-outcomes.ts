import { withBands, type Report } from '@/lib/domain/safety/report';
import type { Reader, Writer } from '@/lib/storage/store';
import { postTo } from '../mail/post';
import { notify } from '../notifications/notify';
import { releasePhotos } from '../photos/photo-references';
import { releaseHidden } from './hiding';

export async function findOpenReports(tables: Reader, targetId: string): Promise<Report[]> {
  return (await tables.find('reports', 'targetId', [targetId])).filter(
    ({ status }) => status === 'open',
  );
}

export async function rankReports(tables: Writer, targetId: string): Promise<void> {
  const open = await findOpenReports(tables, targetId);
  await tables.put(
    'reports',
    withBands(open).filter(({ band }, index) => band !== open[index]?.band),
  );
}

/** Stores a closed report without its photos, and without the words of whoever has left. */
export async function fileAway(tables: Writer, { contact, ...report }: Report): Promise<void> {
  const hasLeft = async (id: string | null): Promise<boolean> =>
    id !== null && !(await tables.get('accounts', id));
  await tables.put('reports', {
    ...report,
    pictures: [],
    band: null,
    ...((await hasLeft(report.subjectId)) && { evidence: '' }),
    ...((await hasLeft(report.reporterId))
      ? { reporterId: null, details: '' }
      : report.status === 'upheld' && { contact }),
  });
  await releasePhotos(tables, report.pictures);
}

/** A member hears in their notifications, and a guest by mail, if at all. */
export async function tellReporter(
  tables: Writer,
  { id: reportId, reporterId, contact }: Report,
  news: 'received' | 'upheld' | 'dismissed',
): Promise<void> {
  const event = { kind: `report-${news}`, reportId } as const;
  if (reporterId) await notify(tables, reporterId, event, news !== 'received');
  else if (contact?.mailIn)
    await postTo(tables, { address: contact.email, language: contact.mailIn }, event);
}

/** Closes reports, tells their reporters the outcome, and lets go of what they still hide. */
export async function closeReports(
  tables: Writer,
  reports: Report[],
  status: 'upheld' | 'dismissed',
): Promise<void> {
  const closing = reports.filter((report) => report.status === 'open');
  for (const report of closing) {
    await fileAway(tables, { ...report, status });
    await tellReporter(tables, report, status);
  }
  for (const report of closing.filter(({ hides }) => hides))
    await releaseHidden(tables, { ...report, status });
  for (const id of new Set(closing.map(({ targetId }) => targetId))) await rankReports(tables, id);
}
