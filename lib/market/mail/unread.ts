import { jobId } from '@/lib/domain/jobs/job';
import { wants } from '@/lib/domain/mail/letter';
import { addTime, MINUTE, now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { schedule, type JobHandler } from '../jobs/queue';
import { post } from './post';

// One note, however many messages come. Its job then stays, and stops the next, until one is read.

const LEFT_UNREAD_AFTER = 15 * MINUTE;

export async function noteUnread(tables: Writer, accountId: string): Promise<void> {
  if (!wants((await tables.get('accounts', accountId))?.mailing, 'unread')) return;
  if (await tables.get('jobs', jobId('unread', accountId))) return;
  await schedule(tables, 'unread', accountId, {
    accountId,
    dueAt: addTime(now(), LEFT_UNREAD_AFTER),
  });
}

export async function noteRead(tables: Writer, accountId: string): Promise<void> {
  const job = await tables.get('jobs', jobId('unread', accountId));
  if (job && (job.dueAt === null || (await tables.countUnreadMessages(accountId)) === 0))
    await tables.delete('jobs', job);
}

export const unreadJob: JobHandler = {
  async run(tables, { subjectId }) {
    const account = await tables.get('accounts', subjectId);
    if (!account || (await tables.countUnreadMessages(subjectId)) === 0) return undefined;
    await post(tables, account, { kind: 'unread' });
    return null;
  },
};
