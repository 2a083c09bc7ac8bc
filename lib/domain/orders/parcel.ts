import type { ShippingAddress } from '../account/address';
import { ore, type Ore } from '../money';
import type { Instant } from '../time';
import { isSale, PARCEL_STATUSES, type ParcelStatus } from './parcel-status';
import type { Tracking } from './tracking';

export type Role = 'buyer' | 'seller' | 'admin';

export interface ParcelEvent {
  status: ParcelStatus;
  at: Instant;
  by: Role;
  note: string;
  /** Set when there was a block between the two, so that only its writer and the staff see the note. */
  isWithheld?: true;
}

/** One seller's part of an order. */
export interface Parcel {
  id: string;
  orderId: string;
  buyerId: string;
  sellerId: string;
  createdAt: Instant;
  status: ParcelStatus;
  subtotal: Ore;
  /** Fixed at purchase, so that a new rate changes no old sale. */
  fee: Ore;
  /** The seller's copy of the address: no e-mail. Null once the buyer's account is erased. */
  shipTo: Omit<ShippingAddress, 'email'> | null;
  tracking: Tracking | null;
  history: ParcelEvent[];
  /** Set on the part of a parcel that is sent back while opened goods stay with the buyer. */
  splitFrom: string | null;
}

/** An order shows the status of its least advanced parcel. */
export function orderStatus(parcels: Pick<Parcel, 'status'>[]): ParcelStatus {
  const present = new Set(parcels.map((parcel) => parcel.status));
  return PARCEL_STATUSES.find((status) => present.has(status)) ?? 'cancelled';
}

/** Whether the goods may still have to reach the buyer's address. */
export function isUnderWay({ status }: Pick<Parcel, 'status'>): boolean {
  return PARCEL_STATUSES.indexOf(status) < PARCEL_STATUSES.indexOf('delivered');
}

export function feeOf(parcel: Pick<Parcel, 'status' | 'fee'>): Ore {
  return isSale(parcel) ? parcel.fee : ore(0);
}

export function proceedsOf(parcel: Pick<Parcel, 'status' | 'subtotal' | 'fee'>): Ore {
  return ore(isSale(parcel) ? parcel.subtotal - parcel.fee : 0);
}

/** A delivery that the staff have taken back, by setting an earlier status, never happened. */
export function deliveredAt({ history }: Pick<Parcel, 'history'>): Instant | null {
  const lastUnderWay = history.findLastIndex(
    ({ status }) => status === 'processing' || status === 'shipped',
  );
  const since = history.slice(lastUnderWay + 1);
  return since.find(({ status }) => status === 'delivered' || status === 'completed')?.at ?? null;
}

export function historyFor({ history }: Pick<Parcel, 'history'>, role: Role): ParcelEvent[] {
  return history.map(({ status, at, by, note, isWithheld }) => {
    const maySee = !isWithheld || role === by || role === 'admin';
    return { status, at, by, note: maySee ? note : '' };
  });
}

/** These may have nobody but the staff to move them, so the staff's queue shows them. */
export const STAFF_QUEUE: ParcelStatus[] = ['pending', 'disputed', 'withdrawn'];

/** The statuses that wait for the seller, by the tab that shows them. */
export const SELLER_QUEUES = { toShip: 'processing', returns: 'withdrawn' } as const;
