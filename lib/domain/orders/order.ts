import * as v from 'valibot';
import type { Person, SellerType } from '../account/account';
import type { ShippingAddress } from '../account/address';
import type { Category } from '../catalog/categories';
import { sum, type Ore } from '../money';
import type { ParcelMoney, Share } from '../payments/parcel-books';
import type { ProviderName } from '../payments/provider';
import type { PictureRef } from '../photos/picture';
import type { Instant } from '../time';
import type { Deadline } from './deadlines';
import type { ParcelAction } from './life-cycle';
import type { Parcel } from './parcel';
import type { ParcelStatus } from './parcel-status';
import type { CaseDetails } from './problem-case';
import type { Review } from './review';
import type { VatRate } from './vat-rate';

/** All that is ever kept of a card. */
export const cardSummarySchema = v.strictObject({
  brand: v.pipe(v.string(), v.regex(/^\w{1,30}$/)),
  last4: v.pipe(v.string(), v.regex(/^\d{4}$/)),
});

export type CardSummary = v.InferOutput<typeof cardSummarySchema>;

export interface Order {
  id: string;
  buyerId: string;
  createdAt: Instant;
  totalAmount: Ore;
  paymentMethod: 'card';
  card: CardSummary;
  /** Only this provider ever refunds the order or pays it out. */
  provider: ProviderName;
  /** A gateway's name for the payment. It is in no member's answer. */
  paymentReference: string | null;
  /** Null once the buyer's account has been erased. */
  shippingAddress: ShippingAddress | null;
}

/** A copy of the listing as it was bought. Nothing that happens to the listing changes it. */
export interface OrderLine {
  id: string;
  parcelId: string;
  position: number;
  listingId: string;
  offerId: string | null;
  title: string;
  size: string;
  colour: string;
  /** For the seller and the staff alone. */
  sku: string;
  /** Null for a private sale, and for one from version 1. */
  vatRate: VatRate | null;
  image: PictureRef | null;
  category: Category;
  /** As the category was set up at the purchase. */
  isHygiene: boolean;
  sellerType: SellerType;
  sealed: boolean;
  /** The buyer has said that the seal is broken. */
  isOpened: boolean;
  quantity: number;
  unitPrice: Ore;
  /** Units that have been refunded one by one. */
  refundedQuantity: number;
}

export function unitsLeft({ quantity, refundedQuantity }: OrderLine): number {
  return quantity - refundedQuantity;
}

export interface ParcelDetails extends Parcel {
  /** Null when the account has been erased. */
  seller: Person | null;
  buyer: Person | null;
  lines: OrderLine[];
  review: Pick<Review, 'stars' | 'text' | 'answer' | 'isRemoved'> | null;
  /** What the one who asked may do with the parcel now. */
  actions: ParcelAction[];
  mayReview: boolean;
  mayCorrectTracking: boolean;
  mayRefund: boolean;
  deadline: Deadline | null;
  money: ParcelMoney;
  /** Whether some of the order's refunds have yet to go back to the card. */
  isRepaymentDue: boolean;
  /** The ledger's refunds, summed by day. */
  refunds: { day: string; amount: Ore }[];
  /** Set while the goods are on their way back. The address is empty if the seller has given none. */
  returnTerms: { address: string; paidBy: 'buyer' | 'seller' } | null;
  problem: CaseDetails | null;
  /** Null for the buyer. */
  share: Share | null;
}

export interface OrderDetails extends Omit<Order, 'paymentReference'> {
  status: ParcelStatus;
  parcels: ParcelDetails[];
}

/** What was never charged is not refunded. */
export function refundedAmount(parcels: ParcelDetails[]): Ore {
  const charged = parcels.filter(({ paymentHold }) => paymentHold !== 'uncaptured');
  return sum(charged.map(({ money }) => money.refunded));
}
