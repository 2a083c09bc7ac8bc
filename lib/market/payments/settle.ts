import { newId } from '@/lib/crypto/web-crypto';
import { ore } from '@/lib/domain/money';
import { deadlineOf, nextAlarm, type TimedParcel } from '@/lib/domain/orders/deadlines';
import type { Parcel } from '@/lib/domain/orders/parcel';
import type { ComposedOrder } from '@/lib/domain/orders/purchase';
import {
  dueOf,
  overpaidOf,
  owedToBuyer,
  sumsOf,
  type Entry,
  type Sums,
} from '@/lib/domain/payments/ledger';
import {
  entryFor,
  ofWholeOrder,
  postingsFor,
  type Posting,
} from '@/lib/domain/payments/parcel-books';
import { now, type Instant } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import { dropJob, ensureJob, schedule } from '../jobs/queue';

export function sumsOfParcel(entries: Entry[], parcelId: string): Sums {
  return sumsOf(entries.filter((entry) => entry.parcelId === parcelId));
}

export async function readSums(tables: Reader, { id, orderId }: Parcel): Promise<Sums> {
  return sumsOfParcel(await tables.find('ledger', 'orderId', [orderId]), id);
}

export async function postToLedger(
  tables: Writer,
  parcel: Parcel,
  postings: Posting[],
): Promise<Entry[]> {
  const at = now();
  const entries = postings
    .filter(({ amount }) => amount !== 0)
    .map((posting) => entryFor(parcel, posting, newId(), at));
  await tables.add('ledger', entries);
  return entries;
}

/** Says whether a deadline runs. */
async function setAlarm(
  tables: Writer,
  parcel: Parcel & TimedParcel,
  at: Instant,
): Promise<boolean> {
  const deadline = deadlineOf(parcel);
  const isOver = deadline?.kind === 'release' && deadline.at <= at;
  if (!deadline || isOver) return false;
  await schedule(tables, 'deadline', parcel.id, { dueAt: nextAlarm(deadline, at) });
  return true;
}

/** The shop bears what was overpaid, for as long as no seller does. */
async function bookLoss(tables: Writer, parcel: Parcel, ofOrder: Sums): Promise<Entry[]> {
  const amount = ore(overpaidOf(ofOrder) - ofOrder.loss);
  if (amount === 0) return [];
  const entry = ofWholeOrder(entryFor(parcel, { kind: 'loss', amount }, newId(), now()));
  await tables.add('ledger', entry);
  return [entry];
}

/** For new parcels, which have nothing to look up. */
export async function bookSale(tables: Writer, { parcels, lines }: ComposedOrder): Promise<void> {
  for (const parcel of parcels) {
    const whole = { ...parcel, lines: lines.filter(({ parcelId }) => parcelId === parcel.id) };
    await postToLedger(tables, parcel, postingsFor(whole, sumsOf([]), now()));
    await setAlarm(tables, whole, now());
  }
}

/** After any change to a parcel or its money: posts what follows, and leaves the jobs to do it. */
export async function settleParcel(tables: Writer, parcel: Parcel): Promise<void> {
  const { id, orderId, sellerId } = parcel;
  const [lines, earlier] = await Promise.all([
    tables.find('orderLines', 'parcelId', [id]),
    tables.find('ledger', 'orderId', [orderId]),
  ]);
  const whole = { ...parcel, lines };
  const at = now();
  const postings = postingsFor(whole, sumsOfParcel(earlier, id), at);
  const entries = [...earlier, ...(await postToLedger(tables, parcel, postings))];
  entries.push(...(await bookLoss(tables, parcel, sumsOf(entries))));

  if (!(await setAlarm(tables, whole, at))) await dropJob(tables, 'deadline', id);
  if (owedToBuyer(sumsOf(entries)) > 0) await ensureJob(tables, 'refund', orderId);
  const hasDue = dueOf(sumsOfParcel(entries, id)) !== 0;
  // A payout that waits for its seller must also hear that nothing is left to pay.
  if (hasDue || postings.some(({ kind }) => kind === 'release'))
    await ensureJob(tables, 'payout', id, { accountId: sellerId });
}

/** A cancelled parcel is to be sent after all: its refund is undone, and the test card charged anew. */
export async function undoRefund(tables: Writer, parcel: Parcel): Promise<void> {
  const entries = await tables.find('ledger', 'orderId', [parcel.orderId]);
  const { refund } = sumsOfParcel(entries, parcel.id);
  await postToLedger(tables, parcel, [
    { kind: 'refund', amount: ore(-refund) },
    { kind: 'charge', amount: ore(Math.max(0, refund - owedToBuyer(sumsOf(entries)))) },
  ]);
  const lines = await tables.find('orderLines', 'parcelId', [parcel.id]);
  await tables.put(
    'orderLines',
    lines.map((line) => ({ ...line, refundedQuantity: 0 })),
  );
}
