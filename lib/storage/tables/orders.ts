import type { CartLine } from '@/lib/domain/cart/cart';
import { deskTabOf } from '@/lib/domain/orders/desk-tabs';
import type { Order, OrderLine } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { photosOf, type ProblemCase } from '@/lib/domain/orders/problem-case';
import type { Review } from '@/lib/domain/orders/review';
import { photoIdsOf } from '@/lib/domain/photos/picture';
import { referenceOf } from '@/lib/domain/reference';
import { table } from './definition';

export const ORDER_TABLES = {
  cartLines: table<CartLine>()({
    key: 'id',
    indexes: ['ownerId', 'listingId'],
    columns: {
      id: 'text',
      ownerId: 'text',
      listingId: 'text',
      offerId: 'text | null',
      quantity: 'integer',
      agreedPrice: 'integer',
      agreedTitle: 'text | absent',
      agreedVersion: 'text | absent',
      createdAt: 'time',
    },
  }),
  orders: table<Order>()({
    key: 'id',
    indexes: ['buyerId,createdAt', 'createdAt', 'paymentReference', 'reference'],
    columns: {
      id: 'text',
      buyerId: 'text',
      createdAt: 'time',
      totalAmount: 'integer',
      paymentMethod: 'text',
      card: 'object',
      provider: 'text',
      paymentReference: 'text | null',
      shippingAddress: 'object | null',
    },
    derived: { reference: ['text', ({ id }) => referenceOf(id)] },
  }),
  parcels: table<Parcel>()({
    key: 'id',
    indexes: [
      'orderId',
      'buyerId',
      'sellerId,createdAt',
      'sellerId,deskTab,createdAt',
      'status,createdAt',
      'createdAt',
    ],
    columns: {
      id: 'text',
      orderId: 'text',
      buyerId: 'text',
      sellerId: 'text',
      createdAt: 'time',
      status: 'text',
      subtotal: 'integer',
      fee: 'integer',
      shipTo: 'object | null',
      business: 'object | null',
      tracking: 'object | null',
      history: 'list',
      splitFrom: 'text | null',
      provider: 'text',
      paymentHold: 'text | null',
      clockFrom: 'time | null',
    },
    derived: { deskTab: ['text', deskTabOf] },
  }),
  problemCases: table<ProblemCase>()({
    key: 'parcelId',
    indexes: ['status,waitingSince', 'buyerId,sellerId', 'sellerId', 'photoIds'],
    columns: {
      parcelId: 'text',
      orderId: 'text',
      buyerId: 'text',
      sellerId: 'text',
      status: 'text',
      waitingSince: 'time',
      steps: 'list',
    },
    derived: { photoIds: ['texts', (problem) => photoIdsOf(photosOf(problem))] },
  }),
  orderLines: table<OrderLine>()({
    key: 'id',
    indexes: ['parcelId', 'image'],
    columns: {
      id: 'text',
      parcelId: 'text',
      position: 'integer',
      listingId: 'text',
      offerId: 'text | null',
      title: 'text',
      size: 'text',
      colour: 'text',
      sku: 'text',
      vatRate: 'text | null',
      image: 'text | null',
      category: 'text',
      isHygiene: 'boolean',
      sellerType: 'text',
      sealed: 'boolean',
      isOpened: 'boolean',
      quantity: 'integer',
      unitPrice: 'integer',
      refundedQuantity: 'integer',
    },
  }),
  reviews: table<Review>()({
    key: 'parcelId',
    indexes: ['sellerId,createdAt', 'sellerId,shownAt', 'buyerId'],
    columns: {
      parcelId: 'text',
      sellerId: 'text',
      buyerId: 'text',
      stars: 'integer',
      text: 'text',
      answer: 'text | absent',
      isRemoved: 'boolean | absent',
      createdAt: 'time',
    },
    derived: { shownAt: ['time | null', (review) => (review.isRemoved ? null : review.createdAt)] },
  }),
};
