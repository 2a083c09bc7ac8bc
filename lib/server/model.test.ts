import { changeSettings, newAdminSession } from '@/lib/market/testing/admin';
import * as market from '@/lib/market/testing/market';
import { play } from '@/lib/market/testing/model/play';
import { Person } from './testing/person';
import { newDatabase, startShop, type Shop } from './testing/shop';

jest.mock('@/lib/market/testing/market', () => ({ call: jest.fn() }));

/** Sends the model's calls to the processes in turn, each with its own member's cookies. */
function callThrough(shops: Shop[]) {
  const people = new Map<unknown, Person>();
  let calls = 0;
  jest.mocked(market.call).mockImplementation(async (token, name, input) => {
    const person = people.get(token) ?? new Person(shops[0]!);
    person.shop = shops[calls++ % shops.length]!;
    const answer = await person.call(name, input);
    if (token === null && answer?.token) people.set(answer.token, person);
    return answer;
  });
}

test('four runs of the model at once, through two processes, each keep to the model', async () => {
  const database = await newDatabase();
  callThrough(await Promise.all([startShop(database, '--demo'), startShop(database, '--demo')]));
  const admin = await newAdminSession();
  await changeSettings(admin, { rateLimit: '100000' });

  const logs = await Promise.all([1, 2, 3, 4].map((seed) => play(seed, 100, admin)));
  expect(logs.flat().filter(({ outcome }) => outcome === 'done').length).toBeGreaterThan(250);
});
