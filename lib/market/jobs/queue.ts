import { newId } from '@/lib/crypto/web-crypto';
import { jobId, newJob, type Job, type JobKind } from '@/lib/domain/jobs/job';
import { now, type Instant } from '@/lib/domain/time';
import { deleteByKey } from '@/lib/storage/helpers';
import type { Writer } from '@/lib/storage/store';
import type { Setup } from '../operation';

/** What a job does. Like a command, it has slow work first, and then one transaction. */
export interface JobHandler<Prepared = undefined> {
  /** Talks to the outside. It may be run again after it has had its effect. */
  prepare?(setup: Setup, job: Job): Promise<Prepared>;
  /** Gives when to run again, null to wait until woken, or nothing when the job is done. */
  run(tables: Writer, job: Job, prepared: Prepared): Promise<Instant | null | undefined>;
}

type Details = Pick<Job, 'accountId' | 'letter'> & { dueAt?: Instant };

/** Takes the place of the subject's job of this kind, if there is one. */
export function schedule(
  tables: Writer,
  kind: JobKind,
  subjectId: string,
  { dueAt = now(), ...details }: Details = {},
): Promise<void> {
  return tables.put('jobs', { ...newJob(kind, subjectId, newId(), dueAt), ...details });
}

/** A job that is already there keeps its key, and one that has failed stays with the staff. */
export async function ensureJob(
  tables: Writer,
  kind: JobKind,
  subjectId: string,
  details?: Details,
): Promise<void> {
  const job = await tables.get('jobs', jobId(kind, subjectId));
  if (!job) await schedule(tables, kind, subjectId, details);
  else if (job.dueAt === null && !job.failingSince)
    await tables.put('jobs', { ...job, dueAt: now() });
}

export function dropJob(tables: Writer, kind: JobKind, subjectId: string): Promise<void> {
  return deleteByKey(tables, 'jobs', jobId(kind, subjectId));
}
