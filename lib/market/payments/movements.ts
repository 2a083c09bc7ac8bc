import { newId } from '@/lib/crypto/web-crypto';
import { afterSetback, newJob, Setback } from '@/lib/domain/jobs/job';
import { ore, sum } from '@/lib/domain/money';
import { ON_THE_CLOCK } from '@/lib/domain/orders/deadlines';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import {
  dueOf,
  hasOpenChargeback,
  overpaidOf,
  sumsOf,
  type Entry,
} from '@/lib/domain/payments/ledger';
import { entryOfMovement, notYetBooked, type OrderBooks } from '@/lib/domain/payments/movement';
import type { Movement } from '@/lib/domain/payments/provider';
import { addTime, DAY, now, type Instant } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { ensureJob } from '../jobs/queue';
import { notify } from '../notifications/notify';
import { applyMove } from '../orders/parcel-moves';
import { announceOrder } from '../orders/sell-cart';
import { postToLedger, settleParcel, sumsOfParcel } from './settle';

export async function readBooks(tables: Reader, orderId: string): Promise<OrderBooks | null> {
  const [order, parcels, entries] = await Promise.all([
    tables.get('orders', orderId),
    tables.find('parcels', 'orderId', [orderId]),
    tables.find('ledger', 'orderId', [orderId]),
  ]);
  return order ? { order, parcels, entries } : null;
}

export const nextSync = (): Instant => addTime(now(), DAY);

/** A clock that has been stopped starts afresh. */
function withHold(parcel: Parcel, paymentHold: Parcel['paymentHold']): Parcel {
  if (paymentHold === parcel.paymentHold) return parcel;
  return { ...parcel, paymentHold, clockFrom: parcel.clockFrom && now() };
}

/** The buyer has had more back than the shop decided: from their bank, or from the provider's own pages. */
async function takeFromSellers(tables: Writer, { parcels, entries }: OrderBooks): Promise<void> {
  const excess = overpaidOf(sumsOf(entries));
  const standing = parcels.filter((parcel) => !isRefunded(parcel));
  const left = sum(
    standing.map(({ id, subtotal }) => ore(subtotal - sumsOfParcel(entries, id).refund)),
  );
  if (excess <= 0) return;
  for (const parcel of standing) {
    if (excess >= left) {
      const action = parcel.status === 'processing' ? 'setCancelled' : 'setRefunded';
      await applyMove(tables, parcel, 'payment', action);
    } else if (standing.length === 1) {
      await postToLedger(tables, parcel, [{ kind: 'refund', amount: excess }]);
    } else if (parcel.status !== 'pending') {
      // Only the staff can say whose goods it was for.
      await applyMove(tables, parcel, 'payment', 'setPending');
    }
  }
}

/**
 * A payout for an unfinished parcel is news only after a restore, and a reversal that the shop never
 * asked for was made at the provider. The parcel goes to the staff, or a job would undo either.
 */
async function holdIfSurprising(tables: Writer, entries: Entry[], added: Entry): Promise<void> {
  const parcel = added.parcelId && (await tables.get('parcels', added.parcelId));
  if (!parcel || parcel.status === 'pending' || isRefunded(parcel)) return;
  const isEarly = added.kind === 'payout' && ON_THE_CLOCK.includes(parcel.status);
  const isUnasked = added.kind === 'reversal' && dueOf(sumsOfParcel(entries, parcel.id)) > 0;
  if (isEarly || isUnasked) await applyMove(tables, parcel, 'payment', 'setPending');
}

async function tellOf(
  tables: Writer,
  { order, parcels, entries }: OrderBooks,
  entry: Entry,
): Promise<void> {
  const { kind, amount, orderId, sellerId } = entry;
  const standing = parcels.filter((parcel) => !isRefunded(parcel));
  if (kind === 'charge' && standing.length > 0) await announceOrder(tables, order, standing);
  if (kind === 'repayment' && !entries.some(({ id }) => id === `${entry.id}:failed`))
    await notify(tables, order.buyerId, { kind: 'refund-sent', orderId, amount }, false);
  if (kind === 'payout' && sellerId)
    await notify(tables, sellerId, { kind: 'payout', orderId, amount }, false);
  if (kind === 'chargeback')
    for (const parcel of standing) await notify(tables, parcel.sellerId, { kind, orderId });
  if (kind === 'repayment-failed') {
    const job = newJob('refund', orderId, newId(), now());
    await tables.put('jobs', afterSetback(job, new Setback('refund-failed', true), now()));
  }
}

/**
 * Enters what a provider has moved, each movement once however often it is told of, and draws the
 * consequences. Returns how many were new.
 */
export async function bookMovements(
  tables: Writer,
  orderId: string,
  movements: Movement[],
): Promise<number> {
  const before = movements.length > 0 && (await readBooks(tables, orderId));
  if (!before) return 0;
  const { order } = before;
  const added = notYetBooked(movements, before.entries).map((movement) =>
    entryOfMovement(before, movement),
  );
  if (added.length === 0) return 0;
  await tables.add('ledger', added);

  const entries = [...before.entries, ...added];
  const sums = sumsOf(entries);
  const hold = sums.charge === 0 ? 'uncaptured' : hasOpenChargeback(sums) ? 'chargeback' : null;
  const books = { order, entries, parcels: before.parcels.map((parcel) => withHold(parcel, hold)) };
  await tables.put('parcels', books.parcels);

  for (const entry of added) await tellOf(tables, books, entry);
  if (added.some(({ kind }) => kind === 'repayment' || kind === 'chargeback-lost'))
    await takeFromSellers(tables, books);
  for (const entry of added) await holdIfSurprising(tables, entries, entry);
  for (const parcel of await tables.find('parcels', 'orderId', [orderId]))
    await settleParcel(tables, parcel);
  // In case the webhook that closes it never comes.
  if (hold === 'chargeback') await ensureJob(tables, 'sync', orderId, { dueAt: nextSync() });
  return added.length;
}
