import { sellerType, type Account } from '../account/account';
import type { ShippingAddress } from '../account/address';
import { isHygiene } from '../catalog/categories';
import type { Listing } from '../catalog/listing';
import { lineTotal, serviceFee, sum, totalOf, type PricedLine } from '../money';
import { pick } from '../pick';
import type { Order, OrderLine } from './order';
import type { Parcel } from './parcel';

export interface PurchasedItem extends PricedLine {
  listing: Listing;
  seller: Account;
  offerId: string | null;
}

export interface Purchase extends Pick<
  Order,
  'id' | 'buyerId' | 'createdAt' | 'card' | 'provider' | 'paymentReference'
> {
  shippingAddress: ShippingAddress;
  items: PurchasedItem[];
  newId: () => string;
}

export interface ComposedOrder {
  order: Order;
  parcels: Parcel[];
  lines: OrderLine[];
}

function toLine(item: PurchasedItem): Omit<OrderLine, 'id' | 'parcelId' | 'position'> {
  const { listing, seller, offerId, quantity, unitPrice } = item;
  return {
    listingId: listing.id,
    offerId,
    ...pick(listing, 'title', 'size', 'colour', 'sku'),
    vatRate: seller.business ? listing.vatRate : null,
    image: listing.images[0] ?? null,
    category: listing.category,
    isHygiene: isHygiene(listing.category),
    sellerType: sellerType(seller),
    sealed: listing.sealed,
    isOpened: false,
    quantity,
    unitPrice,
    refundedQuantity: 0,
  };
}

/** One checkout is one order, with one parcel for each seller. */
export function composeOrder({ items, newId, ...purchase }: Purchase): ComposedOrder {
  const { buyerId, createdAt, provider } = purchase;
  const { email, ...shipTo } = purchase.shippingAddress;
  const order: Order = {
    ...purchase,
    totalAmount: totalOf(items),
    paymentMethod: 'card',
  };
  const parcels: Parcel[] = [];
  const lines: OrderLine[] = [];

  for (const sellerId of new Set(items.map((item) => item.seller.id))) {
    const parcelId = newId();
    const contents = items.filter((item) => item.seller.id === sellerId);
    const business = contents[0]?.seller.business ?? null;
    parcels.push({
      id: parcelId,
      orderId: order.id,
      buyerId,
      sellerId,
      createdAt,
      status: 'processing',
      subtotal: totalOf(contents),
      fee: sum(contents.map((item) => serviceFee(lineTotal(item)))),
      shipTo,
      business: business && pick(business, 'name', 'organisationNumber', 'address', 'paysReturns'),
      tracking: null,
      splitFrom: null,
      provider,
      // A test card is charged at once.
      paymentHold: provider === 'test-cards' ? null : 'uncaptured',
      clockFrom: createdAt,
      history: [{ status: 'processing', at: createdAt, by: 'buyer', note: '' }],
    });
    for (const item of contents) {
      lines.push({ ...toLine(item), id: newId(), parcelId, position: lines.length });
    }
  }
  return { order, parcels, lines };
}
