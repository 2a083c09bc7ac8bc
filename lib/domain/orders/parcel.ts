import type { Business } from '../account/account';
import type { ShippingAddress } from '../account/address';
import type { Ore } from '../money';
import type { ProviderName } from '../payments/provider';
import type { Instant } from '../time';
import { PARCEL_STATUSES, type ParcelStatus } from './parcel-status';
import type { Tracking } from './tracking';

export type Role = 'buyer' | 'seller' | 'admin';

/** A parcel is also moved by a deadline, and by a payment that fails or is taken back. */
export type Mover = Role | 'deadline' | 'payment';

export interface ParcelEvent {
  status: ParcelStatus;
  at: Instant;
  by: Mover;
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
  /** The seller's company as it was then, for the receipt. Null for a private sale and version 1. */
  business: Omit<Business, 'phone' | 'email'> | null;
  tracking: Tracking | null;
  history: ParcelEvent[];
  /** Set on the part of a parcel that is sent back while the rest stays with the buyer. */
  splitFrom: string | null;
  /** The order's. */
  provider: ProviderName;
  /** Why the order's money is not the shop's to count on. It stops the parcel's clock. */
  paymentHold: 'uncaptured' | 'chargeback' | null;
  /** No deadline is counted from before this. Null for sample data and version 1, which have none. */
  clockFrom: Instant | null;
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

/** A delivery that the staff have taken back, by setting an earlier status, never happened. */
export function deliveredAt({ history }: Pick<Parcel, 'history'>): Instant | null {
  const lastUnderWay = history.findLastIndex(
    ({ status }) => status === 'processing' || status === 'shipped',
  );
  const since = history.slice(lastUnderWay + 1);
  return since.find(({ status }) => status === 'delivered' || status === 'completed')?.at ?? null;
}

/** Where deadlines run, the seller's own word does not count: the buyer's silence soon will. */
export function receivedAt({
  history,
  clockFrom,
}: Pick<Parcel, 'history' | 'clockFrom'>): Instant | null {
  const isClaim = ({ status, by }: ParcelEvent): boolean =>
    status === 'delivered' && by === 'seller';
  return deliveredAt({ history: clockFrom ? history.filter((event) => !isClaim(event)) : history });
}

export function historyFor({ history }: Pick<Parcel, 'history'>, role: Role): ParcelEvent[] {
  return history.map(({ status, at, by, note, isWithheld }) => {
    const maySee = !isWithheld || role === by || role === 'admin';
    return { status, at, by, note: maySee ? note : '' };
  });
}

/** These may have nobody but the staff to move them, so the staff's queue shows them. */
export const STAFF_QUEUE: ParcelStatus[] = ['pending', 'disputed', 'withdrawn'];
