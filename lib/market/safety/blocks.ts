import type { Person } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import { now } from '@/lib/domain/time';
import { findPerson } from '../account/people';
import { readAs, writeAs, type Token } from '../actor';

export function setBlocked(token: Token, blockedId: string, isBlocked: boolean): Promise<void> {
  return writeAs(token, async (tables, { id: blockerId }) => {
    if (!isBlocked) return tables.delete('blocks', [blockerId, blockedId]);
    if (blockedId === blockerId || !(await tables.get('accounts', blockedId)))
      throw new Failure('not-yours');
    await tables.put('blocks', { blockerId, blockedId, createdAt: now() });
  });
}

/** Empty for a guest. */
export async function listBlocked(token: Token): Promise<Person[]> {
  if (!token) return [];
  return readAs(token, async (tables, actor) => {
    const blocks = await tables.where('blocks', 'blockerId', actor.id);
    const people = await Promise.all(blocks.map(({ blockedId }) => findPerson(tables, blockedId)));
    return people.filter((person) => person !== null);
  });
}
