import { ore, type Ore } from '../money';
import { deadlineOf, type TimedParcel } from '../orders/deadlines';
import type { Parcel } from '../orders/parcel';
import { isRefunded } from '../orders/parcel-status';
import { pick } from '../pick';
import { stockholmDay, type Instant } from '../time';
import {
  balanceOf,
  dueOf,
  feesOf,
  newEntry,
  paidOutOf,
  revenueOf,
  shareOf,
  type Entry,
  type EntryKind,
  type Sums,
} from './ledger';

export type Posting = Pick<Entry, 'kind' | 'amount' | 'lineId' | 'quantity'>;

export function isReleasable(parcel: TimedParcel, at: Instant): boolean {
  const deadline = deadlineOf(parcel);
  return deadline?.kind === 'release' && deadline.at <= at;
}

/** What must be posted for a parcel's entries, summed in `sums`, to say what the parcel does. */
export function postingsFor(parcel: Parcel & TimedParcel, sums: Sums, at: Instant): Posting[] {
  const { subtotal, fee } = parcel;
  const refund = isRefunded(parcel) ? subtotal : sums.refund;
  const withdrawal = parcel.status === 'withdrawn' ? subtotal - refund : 0;
  const kept = subtotal - refund - withdrawal;
  // Our fee shrinks with the sale.
  const keptFee = kept === subtotal ? fee : Math.round(fee * (kept / subtotal));
  const share = kept - keptFee;
  // A share that goes back on hold leaves what has been paid with the seller, until it is refunded.
  const release = isReleasable(parcel, at) ? share : Math.min(share, paidOutOf(sums));

  const wanted = { sale: subtotal, fee, withdrawal, refund, 'fee-refund': fee - keptFee, release };
  return (Object.entries(wanted) as [EntryKind, number][])
    .map(([kind, amount]) => ({ kind, amount: ore(amount - sums[kind]) }))
    .filter(({ amount }) => amount !== 0);
}

export function entryFor(parcel: Parcel, posting: Posting, id: string, createdAt: Instant): Entry {
  return newEntry({
    ...posting,
    ...pick(parcel, 'provider', 'orderId', 'sellerId'),
    ...{ id, parcelId: parcel.id, soldOn: stockholmDay(parcel.createdAt), createdAt },
  });
}

/** Makes an entry about the order's payment as a whole. */
export function ofWholeOrder(entry: Entry): Entry {
  return { ...entry, parcelId: undefined, sellerId: undefined };
}

/** A parcel's money, as the ledger has it. */
export interface ParcelMoney {
  refunded: Ore;
  /** What is left of the price, and how it divides. */
  revenue: Ore;
  fee: Ore;
  proceeds: Ore;
}

export function moneyOf(sums: Sums): ParcelMoney {
  return {
    refunded: sums.refund,
    revenue: revenueOf(sums),
    fee: feesOf(sums),
    proceeds: shareOf(sums),
  };
}

export function refundsByDay(entries: Entry[]): { day: string; amount: Ore }[] {
  const days = new Map<string, number>();
  for (const { amount, createdAt } of entries.filter(({ kind }) => kind === 'refund'))
    days.set(stockholmDay(createdAt), (days.get(stockholmDay(createdAt)) ?? 0) + amount);
  return [...days]
    .sort()
    .flatMap(([day, amount]) => (amount === 0 ? [] : { day, amount: ore(amount) }));
}

/** Where a seller's money stands. A negative `due` is a debt: a refund after the payout. */
export interface Share {
  held: Ore;
  due: Ore;
  paid: Ore;
}

export function whereShareIs(sums: Sums): Share {
  return { held: balanceOf(sums, 'held'), due: dueOf(sums), paid: paidOutOf(sums) };
}
