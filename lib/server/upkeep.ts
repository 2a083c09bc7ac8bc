import { ABANDONED_AFTER } from '@/lib/domain/photos/picture';
import { addTime, DAY, HOUR, now, type Instant } from '@/lib/domain/time';
import type { PostgresStore } from '@/lib/storage/postgres/postgres-store';
import { REMEMBERED_FOR } from './http/visit';

const ago = (time: number): Instant => addTime(now(), -time);

export function tidy(store: PostgresStore): Promise<void> {
  return store.tidy({
    sessions: ago(REMEMBERED_FOR),
    receipts: ago(DAY),
    codes: now(),
    uploads: ago(ABANDONED_AFTER),
    letters: ago(30 * DAY),
    throttles: { mail: Date.now() - DAY, others: Date.now() - HOUR },
  });
}
