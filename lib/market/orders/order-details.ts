import { allowedActions, mayCorrectTracking, mayReview } from '@/lib/domain/orders/life-cycle';
import type { Order, OrderDetails, OrderLine, ParcelDetails } from '@/lib/domain/orders/order';
import { historyFor, orderStatus, type Parcel, type Role } from '@/lib/domain/orders/parcel';
import { pick } from '@/lib/domain/pick';
import { now } from '@/lib/domain/time';
import type { Topic } from '@/lib/domain/topic';
import type { Reader } from '@/lib/storage/store';
import { findPerson, personTopics } from '../catalog/people';

function toLineFields(line: OrderLine): OrderLine {
  return {
    ...pick(line, 'id', 'parcelId', 'position', 'listingId', 'offerId', 'title', 'image'),
    ...pick(line, 'category', 'sellerType', 'sealed', 'isOpened', 'quantity', 'unitPrice'),
  };
}

export async function describeParcel(
  tables: Reader,
  parcel: Parcel,
  role: Role,
): Promise<ParcelDetails> {
  const [seller, buyer, lines, review] = await Promise.all([
    findPerson(tables, parcel.sellerId),
    findPerson(tables, parcel.buyerId),
    tables.find('orderLines', 'parcelId', [parcel.id]),
    tables.get('reviews', parcel.id),
  ]);
  return {
    ...pick(parcel, 'id', 'orderId', 'buyerId', 'sellerId', 'createdAt', 'status'),
    ...pick(parcel, 'subtotal', 'fee', 'shipTo', 'tracking', 'splitFrom'),
    history: historyFor(parcel, role),
    seller,
    buyer,
    lines: lines.sort((a, b) => a.position - b.position).map(toLineFields),
    review: review ? pick(review, 'stars', 'text') : null,
    mayReview: role === 'buyer' && seller !== null && !review && mayReview(parcel),
    mayCorrectTracking: role === 'seller' && mayCorrectTracking(parcel),
    actions: allowedActions({ ...parcel, lines }, role, now()),
  };
}

export async function describeOrder(
  tables: Reader,
  order: Order,
  role: 'buyer' | 'admin',
): Promise<OrderDetails> {
  const rows = await tables.find('parcels', 'orderId', [order.id]);
  const parcels = await Promise.all(rows.map((parcel) => describeParcel(tables, parcel, role)));
  parcels.sort((a, b) => (a.lines[0]?.position ?? 0) - (b.lines[0]?.position ?? 0));
  return {
    ...pick(
      order,
      'id',
      'buyerId',
      'createdAt',
      'totalAmount',
      'paymentMethod',
      'card',
      'shippingAddress',
    ),
    status: orderStatus(parcels),
    parcels,
  };
}

export function partyTopics(parcels: ParcelDetails[]): Topic[] {
  return personTopics(parcels.flatMap(({ buyer, seller }) => [buyer, seller]));
}
