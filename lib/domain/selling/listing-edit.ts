import { isLive, type Listing, type ListingContent, type ListingStatus } from '../catalog/listing';
import type { Instant } from '../time';

export function newDraft(
  content: ListingContent,
  id: string,
  sellerId: string,
  at: Instant,
): Listing {
  return {
    ...content,
    id,
    sellerId,
    sku: '',
    status: 'draft',
    rejectionReason: '',
    markedSold: false,
    sellerSuspended: false,
    createdAt: at,
    updatedAt: at,
  };
}

const STATUS_AFTER_SUBMITTING: Record<ListingStatus, ListingStatus> = {
  draft: 'pending',
  pending: 'pending',
  approved: 'pending',
  rejected: 'resubmitted',
  resubmitted: 'resubmitted',
};

export function hasContent(listing: Listing, content: Partial<ListingContent>): boolean {
  const fields = Object.keys(content) as (keyof ListingContent)[];
  return fields.every((name) => JSON.stringify(listing[name]) === JSON.stringify(content[name]));
}

/** The listing with new content, on its way to a moderator. A draft is dated from its publishing. */
export function submitted(
  listing: Listing,
  content: Partial<ListingContent>,
  at: Instant,
): Listing {
  if (isLive(listing.status) && hasContent(listing, content)) return listing;
  return {
    ...listing,
    ...content,
    status: STATUS_AFTER_SUBMITTING[listing.status],
    createdAt: listing.status === 'draft' ? at : listing.createdAt,
    updatedAt: at,
  };
}
