import { MINUTE } from '@/lib/domain/time';
import { changeSettings, newAdminSession } from './testing/admin';
import { call, hashQuickly } from './testing/market';
import { checkEverything, checkUnread } from './testing/model/checks';
import { COMMANDS } from './testing/model/commands';
import { Dice } from './testing/model/dice';
import { Model, type Member } from './testing/model/model';
import { newMember } from './testing/steps';
import { idOf } from './testing/talk';

const SEEDS = [1, 2, 3];
const COMMANDS_PER_SEED = 1000;
const COMMANDS_PER_CHECK = 50;
const USERNAMES = ['alva', 'bosse', 'cleo', 'dante', 'ebba'];

const DECK = Object.entries(COMMANDS).flatMap(([name, [weight, run]]) =>
  Array.from({ length: weight }, () => ({ name, run })),
);

const realNow = Date.now;
afterEach(() => {
  Date.now = realNow;
});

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

test.each(SEEDS)(
  'stock, money, unread counts and privacy follow the model, seed %i',
  async (seed) => {
    // Not a spy, which would keep a record of every call.
    let time = Date.parse('2027-01-04T09:00:00Z');
    Date.now = () => time;

    const admin = await newAdminSession();
    await changeSettings(admin, { sessionTimeout: '1000000' });
    hashQuickly();
    const model = new Model([]);
    for (const username of USERNAMES) model.members.push(await join(username));

    const dice = new Dice(seed);
    const active = () => model.members.filter(({ isSuspended }) => !isSuspended);
    const log: { name: string; username: string; outcome: string }[] = [];

    while (log.length < COMMANDS_PER_SEED) {
      // Far enough for the rate limit to let go, and for offers to lapse along the way.
      time += dice.between(1, 60) * MINUTE;
      const { name, run } = dice.pick(DECK)!;
      const me = dice.pick(active())!;
      try {
        const outcome = await run({ model, dice, me, admin });
        if (!outcome) continue;
        log.push({ name, username: me.username, outcome });
        const witness = dice.pick(active())!;
        await (log.length % COMMANDS_PER_CHECK ? checkUnread : checkEverything)(model, witness);
      } catch (cause) {
        const before = log.slice(-10).map((entry) => Object.values(entry).join(' '));
        throw new Error(
          `${name} by ${me.username}, ${log.length} in, after:\n${before.join('\n')}`,
          { cause },
        );
      }
    }
    for (const member of active()) await checkEverything(model, member);

    const done = log.filter(({ outcome }) => outcome === 'done');
    const rare = Object.keys(COMMANDS).filter(
      (kind) => done.filter(({ name }) => name === kind).length < 5,
    );
    expect(rare).toEqual([]);
    expect(done.length).toBeGreaterThan(COMMANDS_PER_SEED * 0.7);
    expect(log.length - done.length).toBeGreaterThan(COMMANDS_PER_SEED * 0.1);
  },
);
