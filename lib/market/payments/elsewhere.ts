import { newId } from '@/lib/crypto/web-crypto';
import type { Job } from '@/lib/domain/jobs/job';
import { ore } from '@/lib/domain/money';
import { dueOf, refundableOf, sumsOf } from '@/lib/domain/payments/ledger';
import { entryOfMovement } from '@/lib/domain/payments/movement';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { readBooks } from './movements';
import { postToLedger, readSums } from './settle';

/**
 * Closes what a refused refund or payout left open: the staff have paid it from the shop's bank, or
 * have given up a seller's debt. Gives the order that it was for.
 */
export async function bookElsewhere(tables: Writer, job: Job): Promise<string> {
  await tables.delete('jobs', job);
  const parcel = job.kind === 'payout' && (await tables.get('parcels', job.subjectId));
  if (parcel) {
    const due = dueOf(await readSums(tables, parcel));
    const kind = due > 0 ? 'paid-elsewhere' : 'debt-forgiven';
    await postToLedger(tables, parcel, [{ kind, amount: ore(Math.abs(due)) }]);
    return parcel.orderId;
  }
  const books = await readBooks(tables, job.subjectId);
  const amount = refundableOf(sumsOf(books?.entries ?? []));
  if (books && amount > 0) {
    const repaid = { id: newId(), kind: 'repaid-elsewhere', amount, createdAt: now() } as const;
    await tables.add('ledger', entryOfMovement(books, repaid));
    const { id: orderId, buyerId } = books.order;
    tables.touch(`orders:${buyerId}`);
    await notify(tables, buyerId, { kind: 'refund-by-bank', orderId, amount });
  }
  return job.subjectId;
}
