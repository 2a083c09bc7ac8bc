import type { ShippingAddress } from '../account/address';
import { ore, type Ore } from '../money';
import type { Instant } from '../time';

/**
 * From least to most advanced. `pending` is on hold, and `withdrawn` on its way back. The last three
 * end a parcel without a sale: `refunded` with the goods gone, the others with them back in stock.
 */
export const PARCEL_STATUSES = [
  'pending',
  'disputed',
  'processing',
  'shipped',
  'delivered',
  'withdrawn',
  'completed',
  'refunded',
  'returned',
  'cancelled',
] as const;

export type ParcelStatus = (typeof PARCEL_STATUSES)[number];

export type Role = 'buyer' | 'seller' | 'admin';

export const CARRIERS = ['postnord', 'dhl', 'instabox', 'budbee', 'other'] as const;

export type Carrier = (typeof CARRIERS)[number];

export interface Tracking {
  carrier: Carrier;
  number: string;
}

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

export function isBackInStock({ status }: Pick<Parcel, 'status'>): boolean {
  return status === 'cancelled' || status === 'returned';
}

export function isRefunded(parcel: Pick<Parcel, 'status'>): boolean {
  return parcel.status === 'refunded' || isBackInStock(parcel);
}

/** Whether the parcel counts towards sales and fees. */
export function isSale(parcel: Pick<Parcel, 'status'>): boolean {
  return parcel.status !== 'withdrawn' && !isRefunded(parcel);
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

const TRACKING_PAGES: Record<Carrier, string | null> = {
  postnord: 'https://tracking.postnord.com/se/?id=',
  dhl: 'https://www.dhl.com/se-sv/home/tracking.html?tracking-id=',
  instabox: 'https://track.instabox.io/',
  budbee: 'https://track.budbee.com/',
  other: null,
};

export function trackingUrl({ carrier, number }: Tracking): string | null {
  const page = TRACKING_PAGES[carrier];
  return page && page + encodeURIComponent(number);
}
