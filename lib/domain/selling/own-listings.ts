import { isPublic, isSold, type Listing, type ListingDetails } from '../catalog/listing';
import type { Ore } from '../money';

export const OWN_TABS = ['all', 'available', 'sold', 'drafts'] as const;
export type OwnTab = (typeof OWN_TABS)[number];

/** The one tab besides `all` that a listing is in, or `down` for none. */
export const STANDINGS = ['available', 'sold', 'drafts', 'down'] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf(listing: Listing): Standing {
  if (listing.status === 'draft') return 'drafts';
  if (isSold(listing)) return 'sold';
  return isPublic(listing) ? 'available' : 'down';
}

/** A listing as it appears in its seller's table. */
export interface OwnListing extends ListingDetails {
  leadId: string;
  /** Of its whole group. */
  views: number;
  likes: number;
}

export interface OwnListingFilter {
  searchQuery: string;
  tab: OwnTab;
}

export interface SellerFigures {
  activeListings: number;
  totalSales: Ore;
  parcelsToShip: number;
}
