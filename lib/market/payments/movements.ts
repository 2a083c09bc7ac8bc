import { newId } from '@/lib/crypto/web-crypto';
import { afterSetback, newJob, Setback } from '@/lib/domain/jobs/job';
import { ore, sum } from '@/lib/domain/money';
import type { Order } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import { hasOpenChargeback, owedToBuyer, sumsOf, type Entry } from '@/lib/domain/payments/ledger';
import { entryOfMovement, notYetBooked } from '@/lib/domain/payments/movement';
import type { Movement } from '@/lib/domain/payments/provider';
import { now } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { applyMove } from '../orders/parcel-moves';
import { announceOrder } from '../orders/sell-cart';
import { postToLedger, settleParcel, sumsOfParcel } from './parcel-books';

export interface OrderBooks {
  order: Order;
  parcels: Parcel[];
  entries: Entry[];
}

export async function readBooks(tables: Reader, orderId: string): Promise<OrderBooks | null> {
  const [order, parcels, entries] = await Promise.all([
    tables.get('orders', orderId),
    tables.find('parcels', 'orderId', [orderId]),
    tables.find('ledger', 'orderId', [orderId]),
  ]);
  return order ? { order, parcels, entries } : null;
}

/** A clock that has been stopped starts afresh. */
function withHold(parcel: Parcel, paymentHold: Parcel['paymentHold']): Parcel {
  if (paymentHold === parcel.paymentHold) return parcel;
  return { ...parcel, paymentHold, clockFrom: parcel.clockFrom && now() };
}

/** The buyer has had more back than the shop decided: from their bank, or from the provider's own pages. */
async function takeFromSellers(tables: Writer, { parcels, entries }: OrderBooks): Promise<void> {
  const excess = ore(-owedToBuyer(sumsOf(entries)));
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

async function tellOf(tables: Writer, { order, parcels }: OrderBooks, entry: Entry): Promise<void> {
  const { kind, amount, orderId, sellerId } = entry;
  const standing = parcels.filter((parcel) => !isRefunded(parcel));
  if (kind === 'charge' && standing.length > 0) await announceOrder(tables, order, standing);
  if (kind === 'repayment')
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
    entryOfMovement(order, before.parcels, movement),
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
  for (const parcel of await tables.find('parcels', 'orderId', [orderId]))
    await settleParcel(tables, parcel);
  return added.length;
}
