import { newId } from '@/lib/crypto/web-crypto';
import {
  afterSetback,
  LOW_BALANCE,
  NO_ANSWER,
  Setback,
  type Job,
  type JobKind,
  type Queue,
} from '@/lib/domain/jobs/job';
import { addTime, MINUTE, now } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { mailJob } from '../mail/mail-job';
import { unreadJob } from '../mail/unread';
import { evidenceJob } from '../moderation/decisions';
import { suspensionJob } from '../moderation/sanctions';
import type { Setup } from '../operation';
import { deadlineJob } from '../orders/deadline-job';
import { captureJob } from '../payments/capture-job';
import { checkoutJob } from '../payments/checkouts';
import { payeeJob } from '../payments/payees';
import { payoutJob, refundJob, syncJob } from '../payments/settlement-jobs';
import { batchJob } from '../selling/batches';
import type { JobHandler } from './queue';

const HANDLERS: Record<JobKind, JobHandler<unknown>> = {
  checkout: checkoutJob,
  capture: captureJob,
  refund: refundJob,
  payout: payoutJob,
  sync: syncJob,
  payee: payeeJob,
  deadline: deadlineJob,
  batch: batchJob,
  suspension: suspensionJob,
  evidence: evidenceJob,
  mail: mailJob,
  unread: unreadJob,
};

/** After this long, a job's process is taken to have died, and another may claim it. */
const LEASE = 2 * MINUTE;
const SIDE_BY_SIDE = 4;

async function claim(tables: Writer, id: string): Promise<Job | null> {
  const found = await tables.get('jobs', id);
  if (!found?.dueAt || found.dueAt > now()) return null;
  // Counted, so that the staff hear of a job that keeps killing its process.
  const job = found.isRunning ? afterSetback(found, new Setback(NO_ANSWER), now()) : found;
  await tables.put('jobs', { ...job, isRunning: true, dueAt: addTime(now(), LEASE) });
  return job;
}

/** False once a command, or the job itself, has put another in its place. */
async function isCurrent(tables: Reader, job: Job): Promise<boolean> {
  return (await tables.get('jobs', job.id))?.key === job.key;
}

async function carryOut(setup: Setup, job: Job): Promise<void> {
  const handler = HANDLERS[job.kind];
  const prepared = await handler.prepare?.(setup, job);
  await setup.store.write(async (tables) => {
    const dueAt = await handler.run(tables, job, prepared);
    if (!(await isCurrent(tables, job))) return;
    const unblemished = { isRunning: false, attempts: 0, setback: null, failingSince: null };
    if (dueAt === undefined) await tables.delete('jobs', job);
    else await tables.put('jobs', { ...job, ...unblemished, dueAt });
  });
}

async function runJob(setup: Setup, id: string, onError: (error: unknown) => void): Promise<void> {
  const job = await setup.store.write((tables) => claim(tables, id));
  if (!job) return;
  try {
    await carryOut(setup, job);
  } catch (error) {
    if (!(error instanceof Setback)) onError(error);
    const setback = error instanceof Setback ? error : new Setback('unexpected');
    // The old key would only replay the refusal.
    const key = setback.code === LOW_BALANCE ? newId() : job.key;
    await setup.store.write(async (tables) => {
      if (await isCurrent(tables, job))
        await tables.put('jobs', { ...afterSetback(job, setback, now()), key });
    });
  }
}

/** Runs a few of the jobs that are due, and says whether there were any. */
export async function runSomeJobs(
  setup: Setup,
  queue: Queue,
  onError: (error: unknown) => void,
): Promise<boolean> {
  const due = await setup.store.read(async (tables) => {
    const jobs = await tables.find('jobs', 'queue,dueAt', [queue, { to: now() }], SIDE_BY_SIDE);
    const isPaused = jobs.length > 0 && queue === 'money' && (await tables.get('meta', 'restored'));
    return isPaused ? [] : jobs;
  });
  await Promise.all(due.map(({ id }) => runJob(setup, id, onError)));
  return due.length > 0;
}

/** Until none is due, which includes those that the jobs themselves leave. */
export async function catchUp(
  setup: Setup,
  queue: Queue,
  onError: (error: unknown) => void,
): Promise<void> {
  while (await runSomeJobs(setup, queue, onError));
}
