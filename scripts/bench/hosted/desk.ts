import { sumCases } from '@/lib/domain/moderation/desk';
import { now } from '@/lib/domain/time';
import type { Store } from '@/lib/storage/store';
import { report } from '../report.mjs';
import { listingId, memberId } from './grow';
import { percentile, timeOf, type Load } from './load';
import { signInAsStaff } from './measures';

const RUNS = 40;

/** One on each of the first listings. */
export function addReports(store: Store, count: number): Promise<void> {
  return store.write((tables) =>
    tables.put(
      'reports',
      Array.from({ length: count }, (_, index) => ({
        ...{ id: `report-${index}`, kind: 'listing', targetId: listingId(index) },
        ...{ subjectId: memberId(index), reporterId: memberId(index + 1), details: '' },
        ...(index % 2 ? { reason: 'fraud', band: 'serious' } : { reason: 'spam', band: 'minor' }),
        ...{ evidence: 'A title', pictures: [], status: 'open', createdAt: now() },
      })),
    ),
  );
}

export async function measureQueue(load: Load): Promise<void> {
  const staff = await signInAsStaff(load);
  const [opening, deciding] = [[] as number[], [] as number[]];
  for (let run = 0; run < RUNS; run++) {
    let decide = async (): Promise<unknown> => undefined;
    opening.push(
      await timeOf(async () => {
        const [first] = (await load.call(staff, 'moderation.listQueue')).entries;
        if (!first) throw new Error('The queue is empty');
        const name = { kind: first.kind, id: first.id };
        const version = (await load.call(staff, 'moderation.getCase', name))?.version ?? '';
        decide = () =>
          load.call(staff, 'moderation.decideCase', {
            ...name,
            version,
            verdict: 'dismiss',
            reason: 'Unfounded',
          });
      }),
    );
    deciding.push(await timeOf(decide));
  }
  const { counts } = await load.call(staff, 'moderation.listQueue');
  report('Open cases', sumCases(counts) + RUNS, '');
  report('The queue and its first case, p95', percentile(opening, 0.95), 'ms');
  report('A decision, p95', percentile(deciding, 0.95), 'ms');
}
