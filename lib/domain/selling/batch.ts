import { isRejected, isTakenDown, type Listing } from '../catalog/listing';
import { variantKey } from '../catalog/variants';
import { LIMITS } from '../limits';
import { HOUR, type Instant } from '../time';
import { withSharedOf } from './groups';

export type BatchKind = 'import' | 'price' | 'sold' | 'delete';

/** An import or a bulk action, with what it takes to undo it. */
export interface Batch {
  id: string;
  sellerId: string;
  kind: BatchKind;
  /** An import's file. */
  name: string;
  /** The listings that it wrote have this as their `updatedAt`, until they are edited. */
  createdAt: Instant;
  createdIds: string[];
  /** The listings that it changed or deleted, as they were. */
  replaced: Listing[];
  /** The photos of those, which must last as long as they can come back. */
  photoIds: string[];
}

export type BatchSummary = Pick<Batch, 'id' | 'kind' | 'name' | 'createdAt'> & { count: number };

export const BATCHES_KEPT = 10;

/** Not for longer, since whoever deletes a listing expects it to go. */
export const BULK_UNDO_TIME = 24 * HOUR;

/** What an undo would do to a listing of its batch: take it back, or why it would leave it. */
export type UndoFate = 'undone' | 'edited' | 'sold' | 'rejected';

export function undoFate(batch: Batch, current: Listing, hasSold: boolean): UndoFate {
  // An earlier version must not get past a moderator's decision.
  if (isTakenDown(current)) return 'rejected';
  if (batch.kind === 'import' && hasSold) return 'sold';
  return current.updatedAt === batch.createdAt ? 'undone' : 'edited';
}

/** An import puts the whole listing back, and a bulk action only what it changed. */
export function undone(batch: Batch, current: Listing, earlier: Listing, at: Instant): Listing {
  const { sellerSuspended } = current;
  const { price, markedSold, status, updatedAt } = earlier;
  const isEdited = current.updatedAt !== batch.createdAt;
  // The rest of its group may have changed too, and no moderator has seen that.
  const reviewed = isEdited && status === 'approved' ? 'pending' : status;
  if (batch.kind === 'import') return { ...earlier, sellerSuspended, status: reviewed };
  return {
    ...current,
    ...(batch.kind === 'price' ? { price } : { markedSold }),
    updatedAt: isEdited ? at : updatedAt,
  };
}

/** By itself, and not on sale. */
export function setAside(listing: Listing): Listing {
  return { ...listing, group: '', status: isRejected(listing) ? listing.status : 'draft' };
}

/**
 * A listing that comes back to a group whose other members are `members`. If it no longer fits there,
 * it comes back by itself. Otherwise the group is reviewed again, unless it had been approved itself.
 */
export function rejoined(listing: Listing, members: Listing[]): Listing {
  const [member] = members;
  if (!member) return listing;
  const fits =
    members.length < LIMITS.variants &&
    !members.some((other) => variantKey(other) === variantKey(listing)) &&
    (listing.price > 0 || member.status === 'draft') &&
    (!isTakenDown(listing) || isTakenDown(member));
  if (!fits) return setAside(listing);
  const isUnseen = member.status === 'approved' && listing.status !== 'approved';
  return { ...withSharedOf(member, listing), status: isUnseen ? 'pending' : member.status };
}
