import { Failure } from '@/lib/domain/failure';
import type { Barrier } from '@/lib/domain/messages/thread';
import type { Reader } from '@/lib/storage/store';

/** A block by either of the two, as `me` may be told of it. */
export async function findBlock(
  tables: Reader,
  me: string,
  other: string,
): Promise<Barrier | null> {
  const [block] = await tables.getMany('blocks', [
    [me, other],
    [other, me],
  ]);
  if (!block) return null;
  return block.blockerId === me ? 'you-blocked' : 'unreachable';
}

export async function findBarrier(
  tables: Reader,
  me: string,
  other: string,
): Promise<Barrier | null> {
  const [block, account] = await Promise.all([
    findBlock(tables, me, other),
    tables.get('accounts', other),
  ]);
  return block ?? (account?.status === 'active' ? null : 'unreachable');
}

export async function requireReachable(tables: Reader, me: string, other: string): Promise<void> {
  const barrier = await findBarrier(tables, me, other);
  if (barrier) throw new Failure(barrier);
}
