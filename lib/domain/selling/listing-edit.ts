import {
  contentWith,
  isRejected,
  type Listing,
  type ListingContent,
  type ListingStatus,
} from '../catalog/listing';
import type { Instant } from '../time';

/** All that a seller can change by writing. */
export type Revision = Partial<ListingContent & Pick<Listing, 'sku' | 'group'>>;

export function newDraft(
  content: ListingContent,
  id: string,
  sellerId: string,
  at: Instant,
): Listing {
  return contentWith(content, {
    id,
    sellerId,
    sku: '',
    group: '',
    leadId: id,
    status: 'draft',
    rejectionReason: '',
    flags: [] as Listing['flags'],
    hiddenBy: null,
    markedSold: false,
    sellerName: '',
    sellerSuspended: false,
    sellerAway: false,
    createdAt: at,
    updatedAt: at,
  } as const);
}

const STATUS_AFTER_SUBMITTING: Record<ListingStatus, ListingStatus> = {
  draft: 'pending',
  pending: 'pending',
  held: 'held',
  approved: 'pending',
  rejected: 'resubmitted',
  resubmitted: 'resubmitted',
};

export function hasContent(listing: Listing, content: Revision): boolean {
  const fields = Object.keys(content) as (keyof Revision)[];
  return fields.every((name) => JSON.stringify(listing[name]) === JSON.stringify(content[name]));
}

/**
 * The listing with new content, on its way to a moderator unless it is to stay a draft. A draft is
 * dated from its publishing.
 */
export function revised(
  listing: Listing,
  content: Revision,
  { at, isDraft, isNew }: { at: Instant; isDraft: boolean; isNew?: boolean },
): Listing {
  if (isDraft) return { ...listing, ...content, updatedAt: at };
  if (!isNew && listing.status !== 'draft' && !isRejected(listing) && hasContent(listing, content))
    return listing;
  return {
    ...listing,
    ...content,
    status: STATUS_AFTER_SUBMITTING[listing.status],
    createdAt: listing.status === 'draft' ? at : listing.createdAt,
    updatedAt: at,
  };
}
