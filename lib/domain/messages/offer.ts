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
  status: 'open' | 'accepted' | 'declined' | 'replaced' | 'used';
  expiresAt: Instant;
  createdAt: Instant;
}

/** Lapsing is worked out from the clock, since no server is there to write it down. */
export type OfferState = Offer['status'] | 'lapsed';

export interface OfferDetails extends Pick<Offer, 'id' | 'price' | 'expiresAt'> {
  state: OfferState;
  /** What the one who asked may do. */
  mayAnswer: boolean;
  mayBuy: boolean;
}

export function offerState({ status, expiresAt }: Offer, at: Instant): OfferState {
  return (status === 'open' || status === 'accepted') && at >= expiresAt ? 'lapsed' : status;
}

export function mayAnswer(offer: Offer, accountId: string, at: Instant): boolean {
  const isParty = accountId === offer.buyerId || accountId === offer.sellerId;
  return isParty && accountId !== offer.proposedBy && offerState(offer, at) === 'open';
}

export function mayBuy(offer: Offer, accountId: string, at: Instant): boolean {
  return accountId === offer.buyerId && offerState(offer, at) === 'accepted';
}
