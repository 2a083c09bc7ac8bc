import { Failure } from '@/lib/domain/failure';
import type { ThreadDetails, ThreadMember } from '@/lib/domain/messages/thread';
import type { Reader } from '@/lib/storage/store';

export async function findBarrier(
  tables: Reader,
  me: string,
  other: string,
): Promise<ThreadDetails['barrier']> {
  if (await tables.get('blocks', [me, other])) return 'you-blocked';
  const isActive = (await tables.get('accounts', other))?.status === 'active';
  return isActive && !(await tables.get('blocks', [other, me])) ? null : 'unreachable';
}

export async function requireReachable(tables: Reader, me: string, other: string): Promise<void> {
  const barrier = await findBarrier(tables, me, other);
  if (barrier) throw new Failure(barrier);
}

export async function requireSide(
  tables: Reader,
  threadId: string,
  accountId: string,
): Promise<ThreadMember> {
  const side = await tables.get('threadMembers', [threadId, accountId]);
  if (!side) throw new Failure('not-yours');
  return side;
}
