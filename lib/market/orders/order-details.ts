import { deadlineOf } from '@/lib/domain/orders/deadlines';
import {
  allowedActions,
  mayCorrectTracking,
  mayReview,
  refundingAction,
} from '@/lib/domain/orders/life-cycle';
import type { Order, OrderDetails, OrderLine, ParcelDetails } from '@/lib/domain/orders/order';
import { historyFor, orderStatus, type Parcel, type Role } from '@/lib/domain/orders/parcel';
import { moneyOf, whereShareIs } from '@/lib/domain/payments/parcel-books';
import { pick } from '@/lib/domain/pick';
import { now } from '@/lib/domain/time';
import type { Topic } from '@/lib/domain/topic';
import type { Reader } from '@/lib/storage/store';
import { findPerson, personTopics } from '../catalog/people';
import { readSums } from '../payments/settle';

function toLineFields(line: OrderLine): OrderLine {
  return {
    ...pick(line, 'id', 'parcelId', 'position', 'listingId', 'offerId', 'title', 'image'),
    ...pick(line, 'category', 'sellerType', 'sealed', 'isOpened', 'quantity', 'unitPrice'),
    refundedQuantity: line.refundedQuantity,
  };
}

export async function describeParcel(
  tables: Reader,
  parcel: Parcel,
  role: Role,
): Promise<ParcelDetails> {
  const [seller, buyer, lines, review, sums] = await Promise.all([
    findPerson(tables, parcel.sellerId),
    findPerson(tables, parcel.buyerId),
    tables.find('orderLines', 'parcelId', [parcel.id]),
    tables.get('reviews', parcel.id),
    readSums(tables, parcel),
  ]);
  const whole = { ...parcel, lines };
  return {
    ...pick(parcel, 'id', 'orderId', 'buyerId', 'sellerId', 'createdAt', 'status'),
    ...pick(parcel, 'subtotal', 'fee', 'shipTo', 'tracking', 'splitFrom'),
    ...pick(parcel, 'provider', 'paymentHold', 'clockFrom'),
    history: historyFor(parcel, role),
    seller,
    buyer,
    lines: lines.sort((a, b) => a.position - b.position).map(toLineFields),
    review: review ? pick(review, 'stars', 'text') : null,
    mayReview: role === 'buyer' && seller !== null && !review && mayReview(parcel),
    mayCorrectTracking: role === 'seller' && mayCorrectTracking(parcel),
    mayRefund: refundingAction(whole, role, now()) !== null,
    actions: allowedActions(whole, role, now()),
    deadline: deadlineOf(whole),
    money: moneyOf(sums),
    share: role === 'buyer' ? null : whereShareIs(sums),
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
      'provider',
      'shippingAddress',
    ),
    status: orderStatus(parcels),
    parcels,
  };
}

export function partyTopics(parcels: ParcelDetails[]): Topic[] {
  return personTopics(parcels.flatMap(({ buyer, seller }) => [buyer, seller]));
}
