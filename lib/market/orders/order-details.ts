import { deadlineOf, mayComeBack } from '@/lib/domain/orders/deadlines';
import {
  allowedActions,
  mayCorrectTracking,
  mayReview,
  refundingAction,
} from '@/lib/domain/orders/life-cycle';
import type { Order, OrderDetails, OrderLine, ParcelDetails } from '@/lib/domain/orders/order';
import { historyFor, orderStatus, type Parcel, type Role } from '@/lib/domain/orders/parcel';
import {
  agreedReturnOf,
  caseFor,
  remedyOf,
  type ProblemCase,
} from '@/lib/domain/orders/problem-case';
import { owedToBuyer, sumsOf } from '@/lib/domain/payments/ledger';
import { moneyOf, refundsByDay, whereShareIs } from '@/lib/domain/payments/parcel-books';
import { pick } from '@/lib/domain/pick';
import { now } from '@/lib/domain/time';
import type { Topic } from '@/lib/domain/topic';
import type { Reader } from '@/lib/storage/store';
import { findPerson, personTopics } from '../catalog/people';
import { readCase } from './case-writes';

export function lineFor(line: OrderLine, role: Role): OrderLine {
  return {
    ...pick(line, 'id', 'parcelId', 'position', 'listingId', 'offerId', 'title', 'image'),
    ...pick(line, 'size', 'colour', 'category', 'sellerType', 'sealed', 'isOpened', 'vatRate'),
    ...pick(line, 'quantity', 'unitPrice', 'refundedQuantity', 'isHygiene'),
    sku: role === 'buyer' ? '' : line.sku,
  };
}

/** Faulty goods go back at the seller's cost. Otherwise it is as the business said at the purchase. */
async function findReturnTerms(
  tables: Reader,
  parcel: Parcel,
  problem: ProblemCase,
): Promise<ParcelDetails['returnTerms']> {
  const { status, sellerId, business } = parcel;
  if (status !== 'withdrawn') return null;
  const asked = agreedReturnOf(parcel, problem)?.address;
  if (asked) return { address: asked, paidBy: 'seller' };
  const today = (await tables.get('accounts', sellerId))?.business;
  const paidBy = business?.paysReturns ? 'seller' : 'buyer';
  return { address: today?.address || (business?.address ?? ''), paidBy };
}

export async function describeParcel(
  tables: Reader,
  parcel: Parcel,
  role: Role,
): Promise<ParcelDetails> {
  const [seller, buyer, lines, review, ofOrder, problem] = await Promise.all([
    findPerson(tables, parcel.sellerId),
    findPerson(tables, parcel.buyerId),
    tables.find('orderLines', 'parcelId', [parcel.id]),
    tables.get('reviews', parcel.id),
    tables.find('ledger', 'orderId', [parcel.orderId]),
    readCase(tables, parcel),
  ]);
  const entries = ofOrder.filter(({ parcelId }) => parcelId === parcel.id);
  const sums = sumsOf(entries);
  const whole = { ...parcel, lines, remedy: remedyOf(problem)?.kind };
  return {
    ...pick(parcel, 'id', 'orderId', 'buyerId', 'sellerId', 'createdAt', 'status'),
    ...pick(parcel, 'subtotal', 'fee', 'business', 'tracking', 'splitFrom'),
    ...pick(parcel, 'provider', 'paymentHold', 'clockFrom'),
    shipTo: role !== 'seller' || mayComeBack(whole, now()) ? parcel.shipTo : null,
    history: historyFor(parcel, role),
    seller,
    buyer,
    lines: lines.sort((a, b) => a.position - b.position).map((line) => lineFor(line, role)),
    review: review ? pick(review, 'stars', 'text', 'answer', 'isRemoved') : null,
    mayReview: role === 'buyer' && seller !== null && !review && mayReview(parcel),
    mayCorrectTracking: role === 'seller' && mayCorrectTracking(parcel),
    mayRefund: refundingAction(whole, role, now()) !== null,
    actions: allowedActions(whole, role, now()),
    deadline: deadlineOf(whole),
    money: moneyOf(sums),
    isRepaymentDue: sums.refund > 0 && owedToBuyer(sumsOf(ofOrder)) > 0,
    refunds: refundsByDay(entries),
    returnTerms: await findReturnTerms(tables, parcel, problem),
    problem: problem.steps.length > 0 ? caseFor(problem, role) : null,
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
  const placeOf = ({ lines, splitFrom }: ParcelDetails): number =>
    2 * (lines[0]?.position ?? 0) + Number(splitFrom !== null);
  return {
    ...pick(order, 'id', 'buyerId', 'createdAt', 'totalAmount', 'paymentMethod', 'card'),
    ...pick(order, 'provider', 'shippingAddress'),
    status: orderStatus(parcels),
    parcels: parcels.sort((a, b) => placeOf(a) - placeOf(b)),
  };
}

export function partyTopics(parcels: ParcelDetails[]): Topic[] {
  return personTopics(parcels.flatMap(({ buyer, seller }) => [buyer, seller]));
}
