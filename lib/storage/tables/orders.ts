import type { CartLine } from '@/lib/domain/cart/cart';
import type { Order, OrderLine } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import type { Review } from '@/lib/domain/orders/review';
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
    indexes: ['buyerId,createdAt', 'createdAt', 'paymentReference'],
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
  }),
  parcels: table<Parcel>()({
    key: 'id',
    indexes: ['orderId', 'buyerId', 'sellerId,createdAt', 'sellerId,status,createdAt', 'status'],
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
      tracking: 'object | null',
      history: 'list',
      splitFrom: 'text | null',
      provider: 'text',
      paymentHold: 'text | null',
      clockFrom: 'time | null',
    },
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
      image: 'text | null',
      category: 'text',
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
    indexes: ['sellerId,createdAt', 'buyerId'],
    columns: {
      parcelId: 'text',
      sellerId: 'text',
      buyerId: 'text',
      stars: 'integer',
      text: 'text',
      createdAt: 'time',
    },
  }),
};
