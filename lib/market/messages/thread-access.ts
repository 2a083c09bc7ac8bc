import { Failure } from '@/lib/domain/failure';
import type { ThreadMember } from '@/lib/domain/messages/thread';
import type { Reader } from '@/lib/storage/store';

export async function requireSide(
  tables: Reader,
  threadId: string,
  accountId: string,
): Promise<ThreadMember> {
  const side = await tables.get('threadMembers', [threadId, accountId]);
  if (!side) throw new Failure('not-yours');
  return side;
}
