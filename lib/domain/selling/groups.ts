import type { Listing } from '../catalog/listing';
import { pick } from '../pick';
import { groupKeyOf } from './keys';

/** What the seller writes once for a whole group. */
export const SHARED_CONTENT = [
  ...['title', 'description', 'category', 'condition', 'location', 'images', 'brand'],
  ...['material', 'sealed', 'vatRate', 'manufacturer', 'safety'],
] as const satisfies (keyof Listing)[];

/** A group is also reviewed and dated as one. */
const SHARED = [
  ...SHARED_CONTENT,
  ...(['status', 'rejectionReason', 'flags', 'hiddenBy', 'createdAt', 'updatedAt'] as const),
];

export interface ListingChange {
  listing: Listing;
  before?: Listing;
}

export function withSharedOf(source: Listing, listing: Listing): Listing {
  return { ...listing, ...pick(source, ...SHARED), group: source.group };
}

/** The name of a group made in the form. The letters keep a spreadsheet from taking it for a number. */
export function newGroupName(listingId: string): string {
  return `group-${listingId.slice(-8)}`;
}

const isAlike = (one: Listing, other: Listing): boolean =>
  one.leadId === other.leadId &&
  SHARED.every((field) => String(one[field]) === String(other[field]));

/**
 * The changes, with all that follows from them for `stored`, the present members of the groups that
 * they touch: each group has one lead, and the shared fields of its first changed member.
 */
export function alignGroups(changes: ListingChange[], stored: Listing[]): ListingChange[] {
  const changed = new Set(changes.map(({ listing }) => listing.id));
  const all = [
    ...changes,
    ...stored.filter(({ id }) => !changed.has(id)).map((before) => ({ before, listing: before })),
  ];
  const groups = new Map<string, Listing[]>();
  for (const { listing } of all) {
    const key = groupKeyOf(listing) ?? listing.id;
    groups.set(key, [...(groups.get(key) ?? []), listing]);
  }
  const storedLeads = new Map(stored.map((listing) => [groupKeyOf(listing), listing.leadId]));

  return all.flatMap(({ listing, before }) => {
    const members = groups.get(groupKeyOf(listing) ?? listing.id) ?? [];
    const [source = listing] = members;
    // It keeps its lead while that is a member, also when it comes back whole after a deletion.
    const leadId = [storedLeads.get(groupKeyOf(listing)), source.leadId].find((id) =>
      members.some((member) => member.id === id),
    );
    const aligned = { ...withSharedOf(source, listing), leadId: leadId ?? source.id };
    return changed.has(listing.id) || !isAlike(aligned, listing)
      ? [{ listing: aligned, before }]
      : [];
  });
}
