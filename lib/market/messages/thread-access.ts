import { Failure } from '@/lib/domain/failure';
import type { ThreadMember } from '@/lib/domain/messages/thread';
import { addTime, DAY, now, stockholmDay } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import type { Setup } from '../operation';

const RECENTLY = 7 * DAY;

export async function requireSide(
  tables: Reader,
  threadId: string,
  accountId: string,
): Promise<ThreadMember> {
  const side = await tables.get('threadMembers', [threadId, accountId]);
  if (!side) throw new Failure('not-yours');
  return side;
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
