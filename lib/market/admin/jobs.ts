import * as v from 'valibot';
import { newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { isRefused, NO_ANSWER, type Job } from '@/lib/domain/jobs/job';
import { ore, type Ore } from '@/lib/domain/money';
import { mapPage } from '@/lib/domain/paging';
import { dueOf, owedToBuyer, sumsOf } from '@/lib/domain/payments/ledger';
import { pick } from '@/lib/domain/pick';
import { reasonField } from '@/lib/domain/text-fields';
import { now } from '@/lib/domain/time';
import { idField, pageField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findPerson } from '../catalog/people';
import { command, query } from '../operation';
import { bookElsewhere } from '../payments/elsewhere';
import { readSums } from '../payments/settle';
import { audit } from './audit';

/** A payout's amount is negative when it is to be taken back. */
async function subjectOf(
  tables: Reader,
  job: Job,
): Promise<{ orderId: string | null; amount: Ore | null }> {
  const { kind, subjectId } = job;
  const parcel =
    kind === 'payout' || kind === 'deadline' ? await tables.get('parcels', subjectId) : null;
  if (parcel) {
    const due = dueOf(await readSums(tables, parcel));
    return { orderId: parcel.orderId, amount: kind === 'payout' ? due : null };
  }
  if (job.queue === 'mail' || kind === 'payee')
    return { orderId: job.letter?.orderId ?? null, amount: null };
  const owed = owedToBuyer(sumsOf(await tables.find('ledger', 'orderId', [subjectId])));
  return { orderId: subjectId, amount: owed === 0 ? null : ore(Math.abs(owed)) };
}

export const listFailingJobs = query({
  access: 'owner',
  input: v.strictObject({ page: pageField }),
  run: async ({ tables }, { page }) =>
    mapPage(await tables.page('jobs', 'failingSince', [], page), async (job) => ({
      ...pick(job, 'id', 'kind', 'attempts', 'setback', 'failingSince', 'dueAt'),
      ...(await subjectOf(tables, job)),
      isRefused: isRefused(job),
      username:
        (
          await findPerson(
            tables,
            job.accountId ?? (await tables.get('orders', job.subjectId))?.buyerId ?? '',
          )
        )?.username ?? null,
    })),
  topics: () => ['staff:money', 'staff:orders', 'staff:users'],
});

const aboutJob = v.strictObject({ jobId: idField });

export const retryJob = command({
  access: 'owner',
  input: aboutJob,
  async run(context, { jobId }) {
    const job = await context.tables.get('jobs', jobId);
    // Under a new key, a job that is running could be carried out twice.
    if (!job?.failingSince || job.isRunning) return;
    // The old key would only bring the same answer again, if there was one.
    const key = job.setback === NO_ANSWER ? job.key : newId();
    await context.tables.put('jobs', { ...job, key, dueAt: now() });
    await audit(context, 'retry-job', { referenceId: job.subjectId });
  },
});

/** For a refund or payout that the provider refuses, and a debt that it cannot take back. */
export const settleElsewhere = command({
  access: 'owner',
  input: v.strictObject({ ...aboutJob.entries, reason: reasonField }),
  async run(context, { jobId, reason }) {
    const job = await context.tables.get('jobs', jobId);
    if (!job) return;
    if (!isRefused(job)) throw new Failure('edit-conflict');
    const referenceId = await bookElsewhere(context.tables, job);
    await audit(context, 'settle-elsewhere', { referenceId, accountId: job.accountId, reason });
  },
});
export const dropMail = command({
  access: 'owner',
  input: aboutJob,
  async run(context, { jobId }) {
    const job = await context.tables.get('jobs', jobId);
    if (job?.kind !== 'mail') return;
    await context.tables.delete('jobs', job);
    await audit(context, 'drop-mail');
  },
});
