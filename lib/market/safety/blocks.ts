import * as v from 'valibot';
import { toPerson } from '@/lib/domain/account/account';
import { Failure, requireRoom } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { now } from '@/lib/domain/time';
import { idField } from '@/lib/domain/validation';
import { deleteByKey } from '@/lib/storage/helpers';
import { personTopics } from '../catalog/people';
import { command, NO_INPUT, query } from '../operation';

export const setBlocked = command({
  access: 'member',
  input: v.strictObject({ accountId: idField, isBlocked: v.boolean() }),
  async run({ tables, actor: { id: blockerId } }, { accountId: blockedId, isBlocked }) {
    if (!isBlocked) return deleteByKey(tables, 'blocks', [blockerId, blockedId]);
    if (blockedId === blockerId || !(await tables.get('accounts', blockedId)))
      throw new Failure('not-yours');
    requireRoom(await tables.count('blocks', 'blockerId', [blockerId]), LIMITS.blocks);
    await tables.put('blocks', { blockerId, blockedId, createdAt: now() });
  },
});

export const listBlocked = query({
  access: 'member',
  input: NO_INPUT,
  async run({ tables, actor }) {
    const blocks = await tables.find('blocks', 'blockerId', [actor.id]);
    return (
      await tables.getMany(
        'accounts',
        blocks.map(({ blockedId }) => blockedId),
      )
    ).map(toPerson);
  },
  topics: ({ answer, actor }) => [`blocks:${actor.id}`, ...personTopics(answer)],
});
