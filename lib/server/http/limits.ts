import { Failure } from '@/lib/domain/failure';
import { MINUTE } from '@/lib/domain/time';
import type { Store } from '@/lib/storage/store';
import { digest } from '../secrets';

/** Counts by the minute, in this process: a read is too cheap to be worth a write. */
export function minuteLimiter(): (key: string, limit: number) => void {
  let minute = 0;
  let counts = new Map<string, number>();
  return (key, limit) => {
    const at = Date.now();
    if (Math.floor(at / MINUTE) !== minute) [minute, counts] = [Math.floor(at / MINUTE), new Map()];
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > limit)
      throw new Failure('too-many-requests', { count: Math.ceil((MINUTE - (at % MINUTE)) / 1000) });
  };
}

/** Counts in the database, so that the limit holds over all processes. */
export function countShared(
  store: Store,
  key: string,
  limit: number,
  window: number,
): Promise<void> {
  return store.write(async (tables) => {
    const at = Date.now();
    const earlier = await tables.addToThrottle(`limit:${digest(key)}`, at, window);
    const freedAt = (earlier.at(-limit) ?? -Infinity) + window;
    if (freedAt > at)
      throw new Failure('too-many-requests', { count: Math.ceil((freedAt - at) / 1000) });
  });
}
