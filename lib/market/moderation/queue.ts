import * as v from 'valibot';
import {
  BAND_ORDER,
  BANDS,
  CASE_KINDS,
  LONGEST_QUEUE,
  QUEUE_STEP,
  type Band,
  type CaseKind,
  type QueueEntry,
} from '@/lib/domain/moderation/desk';
import { referenceOf } from '@/lib/domain/reference';
import type { Topic } from '@/lib/domain/topic';
import { countField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { query } from '../operation';

// Each band is one range of one index, so the head of the queue takes as long with any number waiting.

export const CASE_TOPICS: Topic[] = [
  'staff:listings',
  'staff:reports',
  'staff:orders',
  'staff:decisions',
  'staff:users',
];

type Found = Omit<QueueEntry, 'kind' | 'band' | 'username' | 'flags'> &
  Partial<Pick<QueueEntry, 'flags'>> & { accountId: string };

interface Source {
  count: () => Promise<number>;
  oldest: (limit: number) => Promise<Found[]>;
}

function sourceOf(tables: Reader, band: Band): Source {
  switch (band) {
    case 'problem':
      return {
        count: () => tables.count('problemCases', 'status,waitingSince', ['with-staff']),
        oldest: async (limit) =>
          (await tables.find('problemCases', 'status,waitingSince', ['with-staff'], limit)).map(
            (problem) => ({
              ...{ id: problem.parcelId, since: problem.waitingSince, about: 'parcel' },
              ...{ title: `#${referenceOf(problem.orderId)}`, accountId: problem.sellerId },
            }),
          ),
      };
    case 'appeal':
      return {
        count: () => tables.count('decisions', 'waitingSince', []),
        oldest: async (limit) =>
          (await tables.find('decisions', 'waitingSince', [{}], limit)).map(
            ({ id, waitingSince, targetKind: about, title, accountId }) => ({
              id,
              since: waitingSince ?? '',
              about,
              title,
              accountId,
            }),
          ),
      };
    case 'flagged':
    case 'held':
    case 'live':
      return {
        count: () => tables.count('listings', 'band,updatedAt', [band]),
        oldest: async (limit) =>
          (await tables.find('listings', 'band,updatedAt', [band], limit)).map(
            ({ id, updatedAt: since, title, flags, sellerId: accountId }) => ({
              id,
              since,
              about: 'listing',
              title,
              flags,
              accountId,
            }),
          ),
      };
    default:
      return {
        count: () => tables.count('reports', 'band,createdAt', [band]),
        oldest: async (limit) =>
          (await tables.find('reports', 'band,createdAt', [band], limit)).map((report) => ({
            ...{
              id: report.targetId,
              since: report.createdAt,
              about: report.kind,
              accountId: report.subjectId,
            },
            title: report.kind === 'listing' ? (report.evidence.split('\n')[0] ?? '') : '',
          })),
      };
  }
}

export async function countCases(tables: Reader): Promise<Record<CaseKind, number>> {
  const counts = { report: 0, problem: 0, appeal: 0, listing: 0 };
  for (const band of BAND_ORDER) counts[BANDS[band]] += await sourceOf(tables, band).count();
  return counts;
}

/** The head of the queue, gravest and oldest first, and how many of each kind there are in all. */
export const listQueue = query({
  access: 'staff',
  input: v.strictObject({
    kind: v.optional(v.picklist(CASE_KINDS)),
    limit: v.optional(countField(1, LONGEST_QUEUE), QUEUE_STEP),
  }),
  async run({ tables }, { kind, limit }) {
    const found: (Found & { band: Band })[] = [];
    for (const band of BAND_ORDER.filter((name) => !kind || BANDS[name] === kind)) {
      if (found.length === limit) break;
      const oldest = await sourceOf(tables, band).oldest(limit - found.length);
      found.push(...oldest.map((entry) => ({ ...entry, band })));
    }
    const accounts = await tables.getMany('accounts', [
      ...new Set(found.map(({ accountId }) => accountId)),
    ]);
    const names = new Map(accounts.map(({ id, username }) => [id, username]));
    const entries = found.map(({ accountId, flags = [], ...entry }): QueueEntry => ({
      ...{ ...entry, flags, kind: BANDS[entry.band] },
      username: names.get(accountId) ?? null,
    }));
    return { entries, counts: await countCases(tables) };
  },
  topics: () => CASE_TOPICS,
});
