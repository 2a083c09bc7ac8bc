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

export function isBackInStock({ status }: { status: ParcelStatus }): boolean {
  return status === 'cancelled' || status === 'returned';
}

export function isRefunded(parcel: { status: ParcelStatus }): boolean {
  return parcel.status === 'refunded' || isBackInStock(parcel);
}

/** Whether the parcel counts towards sales and fees. */
export function isSale(parcel: { status: ParcelStatus }): boolean {
  return parcel.status !== 'withdrawn' && !isRefunded(parcel);
}

export const NO_SALE_STATUSES = PARCEL_STATUSES.filter((status) => !isSale({ status }));
