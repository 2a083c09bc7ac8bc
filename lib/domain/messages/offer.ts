import type { Ore } from '../money';
import { HOUR, type Instant } from '../time';

/** An offer has this long to be answered, and once accepted this long to be used. */
export const OFFER_LIFETIME = 48 * HOUR;

export interface Offer {
  id: string;
  threadId: string;
  listingId: string;
  buyerId: string;
  sellerId: string;
  proposedBy: string;
  price: Ore;
  status: 'open' | 'accepted' | 'declined' | 'withdrawn' | 'replaced' | 'used';
  expiresAt: Instant;
  createdAt: Instant;
}

/** Lapsing is worked out from the clock, since no server is there to write it down. */
export type OfferState = Offer['status'] | 'lapsed';

export interface OfferDetails extends Pick<Offer, 'id' | 'price' | 'expiresAt'> {
  state: OfferState;
  /** What the one who asked may do. */
  mayAnswer: boolean;
  mayWithdraw: boolean;
  mayRedo: boolean;
  mayBuy: boolean;
}

export function offerState({ status, expiresAt }: Offer, at: Instant): OfferState {
  return (status === 'open' || status === 'accepted') && at >= expiresAt ? 'lapsed' : status;
}

export function isAddressedTo(offer: Offer, accountId: string): boolean {
  return [offer.buyerId, offer.sellerId].includes(accountId) && accountId !== offer.proposedBy;
}

export function mayAnswer(offer: Offer, accountId: string, at: Instant): boolean {
  return isAddressedTo(offer, accountId) && offerState(offer, at) === 'open';
}

export function mayWithdraw(offer: Offer, accountId: string, at: Instant): boolean {
  return accountId === offer.proposedBy && offerState(offer, at) === 'open';
}

/** A seller has no other way to put a mistyped counter right. */
export function mayRedo(offer: Offer, accountId: string, at: Instant): boolean {
  return accountId === offer.proposedBy && offer.status === 'withdrawn' && at < offer.expiresAt;
}

/** A seller who asks less than was bid, or a buyer who bids more than was asked, has probably mistyped. */
export function isDoubtfulCounter(offer: Offer, price: Ore): boolean {
  return offer.proposedBy === offer.buyerId ? price < offer.price : price > offer.price;
}

export function mayBuy(offer: Offer, accountId: string, at: Instant): boolean {
  return accountId === offer.buyerId && offerState(offer, at) === 'accepted';
}
