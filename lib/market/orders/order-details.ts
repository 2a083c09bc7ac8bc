import { allowedActions, mayReview } from '@/lib/domain/orders/life-cycle';
import type { Order, OrderDetails, ParcelDetails } from '@/lib/domain/orders/order';
import { orderStatus, type Parcel, type Role } from '@/lib/domain/orders/parcel';
import { now } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/browser/rows';
import { findPerson } from '../account/people';

export async function describeParcel(
  tables: Reader,
  parcel: Parcel,
  role: Role,
): Promise<ParcelDetails> {
  const [seller, buyer, lines, review] = await Promise.all([
    findPerson(tables, parcel.sellerId),
    findPerson(tables, parcel.buyerId),
    tables.where('orderLines', 'parcelId', parcel.id),
    tables.get('reviews', parcel.id),
  ]);
  return {
    ...parcel,
    seller,
    buyer,
    lines: lines.sort((a, b) => a.position - b.position),
    review: review ? { stars: review.stars, text: review.text } : null,
    mayReview: role === 'buyer' && seller !== null && !review && mayReview(parcel),
    actions: allowedActions({ ...parcel, lines }, role, now()),
  };
}

export async function describeOrder(
  tables: Reader,
  order: Order,
  role: 'buyer' | 'admin',
): Promise<OrderDetails> {
  const rows = await tables.where('parcels', 'orderId', order.id);
  const parcels = await Promise.all(rows.map((parcel) => describeParcel(tables, parcel, role)));
  parcels.sort((a, b) => (a.lines[0]?.position ?? 0) - (b.lines[0]?.position ?? 0));
  return { ...order, status: orderStatus(parcels), parcels };
}
