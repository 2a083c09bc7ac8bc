import { randomUUID } from 'node:crypto';
import { createDatabase, runSql, startCluster } from '@/lib/storage/postgres/testing/cluster';
import { outcomeOf, Person } from './testing/person';
import { newDatabase, startOpenShop } from './testing/shop';
import { expectBooksToBalance, openMarket, trade } from './testing/trading';

async function twoProcesses() {
  const database = await newDatabase();
  return { database, shops: await Promise.all([startOpenShop(database), startOpenShop(database)]) };
}

test('twenty buyers and one item give one order', async () => {
  const { database, shops } = await twoProcesses();
  const listingId = await (await new Person(shops[0]).register('selma')).list();
  const buyers = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      new Person(shops[index % 2]!).register(`buyer${index}`),
    ),
  );
  const orders = await Promise.all(buyers.map((buyer) => buyer.prepareOrder(listingId)));

  const outcomes = await Promise.all(
    buyers.map((buyer, index) => outcomeOf(buyer.call('orders.placeOrder', orders[index]))),
  );
  expect(outcomes.sort()).toEqual([...Array(19).fill('cart-changed'), 'done']);
  expect(
    await runSql(
      database.DATABASE_URL,
      'select stock::int, (select count(*)::int from orders) as orders from listings',
    ),
  ).toEqual([{ stock: 0, orders: 1 }]);
});

test('a message crosses processes, and reaches nobody else', async () => {
  const { shops } = await twoProcesses();
  const [selma, cilla] = [
    await new Person(shops[0]).register('selma'),
    await new Person(shops[0]).register('cilla'),
  ];
  const bruno = await new Person(shops[1]).register('bruno');
  const threadId = await bruno.call('messages.contactSeller', { listingId: await selma.list() });
  const [hers, others] = [await selma.listen(), await cilla.listen()];
  const { id } = (await selma.account())!;

  await bruno.call('messages.sendMessage', { threadId, message: 'Hello' });
  expect(await hers.hears(`:${id}`)).toBe(true);
  const marker = await selma.list();
  expect(await others.hears(marker)).toBe(true);
  expect(others.heard()).not.toMatch(new RegExp(`${threadId}|(messages|inbox|threads):${id}`));
});

test('a command that is repeated with its key happens once, also at the same time', async () => {
  const { shops } = await twoProcesses();
  const listingId = await (await new Person(shops[0]).register('selma')).list({ stock: '5' });
  const bruno = await new Person(shops[0]).register('bruno');
  const [order, key] = [await bruno.prepareOrder(listingId), { 'idempotency-key': randomUUID() }];
  const send = (index: number) => (
    (bruno.shop = shops[index % 2]!),
    bruno.call('orders.placeOrder', order, key)
  );

  const ids = [...(await Promise.all([0, 1, 2, 3].map(send))), await send(0)];
  expect(new Set(ids).size).toBe(1);
  expect((await bruno.call('orders.listOrders')).total).toBe(1);
});

test('people who trade at once, through a killed process and a crashed database, lose and double nothing', async () => {
  const cluster = await startCluster();
  try {
    const database = { DATABASE_URL: await createDatabase(cluster.url) };
    const shops = await Promise.all([startOpenShop(database), startOpenShop(database)]);
    const market = await openMarket(shops, database);
    const disasters = {
      async 100() {
        await shops[0].stop('SIGKILL');
        Object.assign(shops[0], await startOpenShop(database));
      },
      async 250() {
        cluster.crash();
        expect((await market.traders[0]!.person.request('health')).status).toBe(503);
        cluster.start();
      },
    };
    await trade(market, 70, disasters);
    expect(market.unanswered).toEqual(new Set(['no-answer', 'offline']));
    await expectBooksToBalance(market);
  } finally {
    cluster.remove();
  }
});
