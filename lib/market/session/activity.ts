import { addTime, DAY, now, stockholmDay } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/store';
import type { Setup } from '../operation';

const RECENTLY = 7 * DAY;

/** Only the day is kept. */
export async function noteActiveDay(tables: Writer, accountId: string): Promise<void> {
  const [credentials, lastActiveOn] = [
    await tables.get('credentials', accountId),
    stockholmDay(now()),
  ];
  if (credentials && credentials.lastActiveOn !== lastActiveOn)
    await tables.put('credentials', { ...credentials, lastActiveOn });
}

export async function isActiveRecently(
  tables: Reader,
  { samples }: Setup,
  accountId: string,
): Promise<boolean> {
  const { lastActiveOn = '' } = (await tables.get('credentials', accountId)) ?? {};
  return (
    lastActiveOn >= stockholmDay(addTime(now(), -RECENTLY)) || Boolean(samples?.isSample(accountId))
  );
}
