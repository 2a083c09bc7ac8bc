import type { Account } from '@/lib/domain/account/account';
import { flagFinder } from '@/lib/domain/moderation/flags';
import { screen } from '@/lib/domain/moderation/screening';
import type { ListingChange } from '@/lib/domain/selling/groups';
import { groupKeyOf } from '@/lib/domain/selling/keys';
import type { Reader } from '@/lib/storage/store';
import { findGroups } from '../catalog/groups';
import { readStaffLists } from '../moderation/lists';
import { NO_INPUT, query } from '../operation';
import { readSecurity } from '../session/policy';

function byGroup<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Whatever a seller writes in a listing goes through this before it is stored. */
export async function screenListings(
  tables: Reader,
  seller: Account,
  proposed: ListingChange[],
  { isUndo = false } = {},
): Promise<ListingChange[]> {
  const changes = proposed.filter(({ listing, before }) => listing !== before);
  const [{ reviewListings }, { watchWords }, members] = await Promise.all([
    readSecurity(tables),
    readStaffLists(tables),
    findGroups(
      tables,
      changes.map(({ listing }) => listing),
    ),
  ]);
  const rules = {
    isReviewOn: reviewListings,
    isTrusted: seller.trust?.isTrusted ?? false,
    findFlags: flagFinder(watchWords, seller.business !== null),
  };
  const stored = byGroup(members, (member) => groupKeyOf(member) ?? '');
  return [...byGroup(changes, ({ listing }) => groupKeyOf(listing) ?? listing.id)].flatMap(
    ([key, ofGroup]) => screen(ofGroup, stored.get(key) ?? [], rules, isUndo),
  );
}

/** Whether the seller's new text and pictures will wait for a moderator, flagged or not. */
export const getReviewState = query({
  access: 'member',
  input: NO_INPUT,
  run: async ({ tables, actor }) => ({
    waitsForReview: (await readSecurity(tables)).reviewListings && !actor.trust?.isTrusted,
  }),
  topics: ({ actor }) => [`account:${actor.id}`, 'settings'],
});
