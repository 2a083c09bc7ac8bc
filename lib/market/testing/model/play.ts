import { call } from '../market';
import { newMember } from '../steps';
import { idOf } from '../talk';
import { checkEverything, checkUnread } from './checks';
import { COMMANDS } from './commands';
import { Dice } from './dice';
import { Model, type Member } from './model';

const COMMANDS_PER_CHECK = 50;
const USERNAMES = ['alva', 'bosse', 'cleo', 'dante', 'ebba'];

const DECK = Object.entries(COMMANDS).flatMap(([name, [weight, run]]) =>
  Array.from({ length: weight }, () => ({ name, run })),
);

async function join(username: string): Promise<Member> {
  const token = await newMember(username);
  for (const { id } of (await call(token, 'messages.listThreads')).items)
    await call(token, 'messages.markThreadRead', {
      threadId: id,
      upTo: (await call(token, 'messages.getThread', { threadId: id }))!.lastNumber,
    });
  const blank = { isSuspended: false, unreadNotifications: 0 };
  return { ...blank, id: await idOf(token), username, token, blocked: new Set(), cart: new Map() };
}

/** For a test that has the clock and the database in its hands. */
interface World {
  letPass?: (model: Model, minutes: number) => Promise<unknown>;
  audit?: (model: Model) => Promise<unknown>;
}

/** Five new members give random commands, and what they see is held against the model. */
export async function play(
  seed: number,
  commandCount: number,
  admin: string,
  { letPass, audit }: World = {},
) {
  const model = new Model([]);
  for (const username of USERNAMES) model.members.push(await join(`${username}${seed}`));

  const dice = new Dice(seed);
  const active = () => model.members.filter(({ isSuspended }) => !isSuspended);
  const log: { name: string; username: string; outcome: string }[] = [];

  while (log.length < commandCount) {
    await letPass?.(model, dice.between(1, 60));
    const { name, run } = dice.pick(DECK)!;
    const me = dice.pick(active())!;
    try {
      const outcome = await run({ model, dice, me, admin });
      if (!outcome) continue;
      log.push({ name, username: me.username, outcome });
      const witness = dice.pick(active())!;
      await (log.length % COMMANDS_PER_CHECK ? checkUnread : checkEverything)(model, witness);
      if (log.length % COMMANDS_PER_CHECK === 0) await audit?.(model);
    } catch (cause) {
      const before = log.slice(-10).map((entry) => Object.values(entry).join(' '));
      throw new Error(`${name} by ${me.username}, ${log.length} in, after:\n${before.join('\n')}`, {
        cause,
      });
    }
  }
  for (const member of active()) await checkEverything(model, member);
  return log;
}
