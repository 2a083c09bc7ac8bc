import { isLive, isRejected, type Listing, type ListingContent } from '../catalog/listing';
import type { ListingChange } from '../selling/groups';
import type { Flag } from './flags';

export interface ScreeningRules {
  /** Whether listings are reviewed before they are published. */
  isReviewOn: boolean;
  isTrusted: boolean;
  findFlags: (listing: ListingContent) => Flag[];
}

const TEXTS = [
  ...['title', 'description', 'location', 'brand', 'size', 'colour', 'material'],
  ...['manufacturer', 'safety', 'group'],
] as const satisfies (keyof Listing)[];

function showsSomethingNew({ listing, before }: ListingChange): boolean {
  return (
    !before ||
    before.status === 'draft' ||
    TEXTS.some((field) => listing[field] !== before[field]) ||
    listing.images.some((picture) => !before.images.includes(picture))
  );
}

type Standing = Pick<Listing, 'status' | 'flags'>;

function standingAfter(
  changes: ListingChange[],
  present: Listing[],
  rules: ScreeningRules,
  isUndo: boolean,
): Standing | undefined {
  const proposed = changes.map(({ listing }) => listing);
  const [first] = proposed.filter(({ status }) => status !== 'draft');
  // An undo brings back what a moderator has seen, or what was waiting for one.
  if (!first || (isUndo && proposed.every(({ status }) => status !== 'pending'))) return undefined;

  const [current] = present;
  if (current && !isRejected(current) && !changes.some(showsSomethingNew)) return current;

  const untouched = present.filter(({ id }) => !proposed.some((listing) => listing.id === id));
  const { findFlags } = rules;
  const variants = untouched.map(({ size, colour }) => ({ ...first, size, colour }));
  const flags = [...new Set([...proposed, ...variants].flatMap(findFlags))];
  if (!isLive(first.status)) return { status: first.status, flags };
  const wasHeld = !isUndo && present.some(({ status }) => status === 'held');
  const isDoubted = rules.isReviewOn && (!rules.isTrusted || flags.length > 0);
  return { status: wasHeld || isDoubted ? 'held' : 'pending', flags };
}

/**
 * A seller's changes to one listing or one group, with the status that they may have. `stored` are
 * the group's members now. Only a moderator lets out what is held or hidden.
 */
export function screen(
  changes: ListingChange[],
  stored: Listing[],
  rules: ScreeningRules,
  isUndo = false,
): ListingChange[] {
  const present = [...stored, ...changes.flatMap(({ before }) => before ?? [])];
  const standing = standingAfter(changes, present, rules, isUndo);
  const hidden = present.find(({ hiddenBy }) => hiddenBy);
  return changes.map(({ listing, before }) => {
    const { status, flags } = standing ?? listing;
    const { hiddenBy } = hidden ?? before ?? listing;
    return { before, listing: { ...listing, status, flags, hiddenBy } };
  });
}
