import * as v from 'valibot';
import { bandOfListing } from '@/lib/domain/admin/moderation';
import type { Listing } from '@/lib/domain/catalog/listing';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { VERDICTS } from '@/lib/domain/moderation/desk';
import { groundField } from '@/lib/domain/moderation/grounds';
import { paragraphs, reasonField } from '@/lib/domain/text-fields';
import { idField, parseInput, queryField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { command } from '../operation';
import { approve, reject } from './listing-measures';

async function findImported(tables: Reader, batchId: string): Promise<Listing[]> {
  const batch = await tables.get('batches', batchId);
  if (batch?.kind !== 'import') throw new Failure('gone');
  return tables.getMany('listings', [...batch.createdIds, ...batch.replaced.map(({ id }) => id)]);
}

async function findMatching(tables: Reader, searchQuery: string): Promise<Listing[]> {
  return (await tables.pageModeratedListings({ tab: 'pending', searchQuery }, 1, LIMITS.sheetRows))
    .items;
}

/**
 * Decides the waiting listings of an import, or else all that match a search. Those that have changed
 * after `seenAt` are left, and an approval also leaves those that are flagged.
 */
export const decideListings = command({
  access: 'staff',
  input: v.strictObject({
    batchId: v.optional(idField),
    searchQuery: v.optional(queryField, ''),
    /** The latest `updatedAt` that the moderator has seen. */
    seenAt: v.pipe(idField, v.isoTimestamp()),
    verdict: v.picklist(VERDICTS.listing),
    ground: groundField,
    reason: v.optional(paragraphs(), ''),
  }),
  async run(context, { batchId, searchQuery, seenAt, verdict, ground, reason }) {
    const { tables } = context;
    if (verdict === 'reject') parseInput(v.object({ reason: reasonField }), { reason });
    const found = await (batchId
      ? findImported(tables, batchId)
      : findMatching(tables, searchQuery));
    const waiting = found.filter(bandOfListing);
    const chosen = waiting.filter(
      ({ updatedAt, flags }) =>
        Date.parse(updatedAt) <= Date.parse(seenAt) && (verdict === 'reject' || flags.length === 0),
    );
    await (verdict === 'approve'
      ? approve(context, chosen)
      : reject(context, chosen, { ground, reason }));
    return { decided: chosen.length, left: waiting.length - chosen.length };
  },
});
