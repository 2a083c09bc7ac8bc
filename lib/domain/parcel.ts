import type { ShippingAddress } from './address';
import type { Ore } from './money';
import type { Instant } from './time';

/** From least to most advanced; the last two end a parcel without a sale. */
export const PARCEL_STATUSES = [
  'pending',
  'disputed',
  'processing',
  'shipped',
  'delivered',
  'completed',
  'withdrawn',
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
}

/** An order shows the status of its least advanced parcel. */
export function orderStatus(parcels: Pick<Parcel, 'status'>[]): ParcelStatus {
  const present = new Set(parcels.map((parcel) => parcel.status));
  return PARCEL_STATUSES.find((status) => present.has(status)) ?? 'cancelled';
}
