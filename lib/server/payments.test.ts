import path from 'node:path';
import { runSql } from '@/lib/storage/postgres/testing/cluster';
import { FakeStripe } from './stripe/testing/fake-stripe';
import { outcomeOf, Person } from './testing/person';
import { newDatabase, newFolder, sammet, startOpenShop, type Shop } from './testing/shop';
import { until } from './testing/until';

let fake: FakeStripe;
let settings: Record<string, string>;
let shop: Shop;
let selma: Person;
let bruno: Person;

beforeEach(async () => {
  fake = await FakeStripe.start();
  settings = { ...(await newDatabase()), ...fake.settings };
});

afterEach(() => fake.stop());

async function open() {
  shop = await startOpenShop(settings);
  [selma, bruno] = await Promise.all([
    new Person(shop).register('selma'),
    new Person(shop).register('bruno'),
  ]);
}

const sql = (text: string) => runSql(settings.DATABASE_URL!, text);

async function pay(paymentMethodId = 'pm_card_visa') {
  const { address, agreed } = await bruno.prepareOrder(await selma.list());
  return bruno.call('payments.authorise', { address, agreed, paymentMethodId });
}

const UNFINISHED = "jobs where kind <> 'deadline'";
const jobsDone = () => until(async () => (await sql(`select from ${UNFINISHED}`)).length === 0);

/** Kills the shop as the call reaches Stripe, and starts another an hour later, as the jobs see it. */
async function killAt(call: RegExp, when: 'before' | 'after', start: () => Promise<unknown>) {
  const reached = fake.fail(call, 'hang', when, 1);
  void outcomeOf(start());
  await reached;
  await shop.stop('SIGKILL');
  await sql(`update checkouts set created_at = created_at - interval '1 hour';
    update jobs set due_at = now() where kind <> 'deadline'`);
  shop = selma.shop = bruno.shop = await startOpenShop(settings);
  await jobsDone();
}

test('killed between any two steps of a checkout, there is one charge and one order, or neither', async () => {
  await open();
  const steps = [
    [/POST \/v1\/payment_intents$/, 'after', 0],
    [/confirm/, 'before', 0],
    [/confirm/, 'after', 1],
    [/capture/, 'before', 1],
    [/capture/, 'after', 1],
    [/GET \/v1\/transfers/, 'before', 1],
  ] as const;
  let expected = 0;
  for (const [call, when, gained] of steps) {
    await killAt(call, when, pay);
    expected += gained;
    const { items } = await bruno.call('orders.listOrders');
    expect([call, when, fake.cards(), items.map(({ parcels }) => parcels[0]!.paymentHold)]).toEqual(
      [
        ...[call, when, { charged: Array(expected).fill(20000), reserved: [] }],
        Array(expected).fill(null),
      ],
    );
    expect(await sql("select from ledger where kind = 'charge'")).toHaveLength(expected);
    for (const { id } of (await bruno.call('cart.getCart')).items)
      await bruno.call('cart.removeFromCart', { lineId: id });
  }

  for (const [index, when] of (['before', 'after'] as const).entries()) {
    const parcelId = (await bruno.call('orders.listOrders')).items[index]!.parcels[0]!.id;
    await killAt(/POST \/v1\/refunds/, when, () =>
      bruno.call('orders.moveParcel', { parcelId, action: 'cancel' }),
    );
    expect([
      fake.refunds.length,
      (await sql("select from ledger where kind = 'repayment'")).length,
    ]).toEqual([index + 1, index + 1]);
  }

  await killAt(/cancel/, 'before', () => pay('pm_card_chargeDeclined'));
  expect([fake.intents.at(-1)!.status, await sql('select from checkouts')]).toEqual([
    'canceled',
    [],
  ]);
  await expect(sql('delete from ledger')).rejects.toThrow('append-only');
  await expect(sql('update ledger set amount = 1')).rejects.toThrow('append-only');
});

test('only a webhook that Stripe has just signed is heard, by either of two processes', async () => {
  await open();
  const other = await startOpenShop(settings);
  const { challenge } = (await pay('pm_card_authenticationRequired')) as { challenge: string };
  const intent = fake.answerChallenge(challenge, true);
  async function send({ url }: Shop, options = {}, change = (payload: string) => payload) {
    const { payload, signature } = fake.event(
      'payment_intent.amount_capturable_updated',
      intent,
      options,
    );
    const request = {
      method: 'POST',
      body: change(payload),
      headers: { 'stripe-signature': signature },
    };
    return (await fetch(`${url}/api/stripe/webhook`, request)).status;
  }

  const forged = [
    send(shop, { secret: 'whsec_other' }),
    send(shop, { age: 301 }),
    send(shop, {}, (payload) => `${payload} `),
  ];
  expect(await Promise.all(forged)).toEqual([400, 400, 400]);
  expect(await sql('select from jobs where due_at <= now()')).toEqual([]);

  expect(await Promise.all([send(shop), send(other), send(shop)])).toEqual([200, 200, 200]);
  await jobsDone();
  expect(await send(other)).toBe(200);
  expect((await bruno.call('orders.listOrders')).items).toHaveLength(1);
  expect(fake.heard.filter((line) => /POST \S*capture/.test(line))).toHaveLength(1);
});

test('a restored shop says that it waits, and moves no money before the check', async () => {
  const file = path.join(newFolder(), 'shop.sammet');
  settings.SAMMET_BACKUP_PASSPHRASE = 'a long passphrase';
  await open();
  await pay();
  await jobsDone();
  await sammet(['backup', file], settings);
  await shop.stop();

  settings = { ...settings, ...(await newDatabase()) };
  await sammet(['restore', file], settings);
  await sammet(['admin', 'add', 'olga'], settings, 'olga’s password\n');
  bruno.shop = shop = await startOpenShop(settings);
  expect(shop.output()).toContain('No money moves until');
  await bruno.signIn('bruno');
  const parcelId = (await bruno.call('orders.listOrders')).items[0]!.parcels[0]!.id;
  await bruno.call('orders.moveParcel', { parcelId, action: 'cancel' });

  const owner = await new Person(shop).signInAsStaff('olga', 'olga’s password');
  expect(await owner.call('admin.checkLedger')).toMatchObject({ compared: 2, differenceCount: 0 });
  await jobsDone();
  expect(fake.refunds).toHaveLength(1);
});

test.each([
  [['--demo'], {}, 'refuses live Stripe keys'],
  [[], { STRIPE_WEBHOOK_SECRET: '' }, 'also needs STRIPE_WEBHOOK_SECRET'],
  [[], { STRIPE_PUBLISHABLE_KEY: 'pk_test_a' }, 'both be live keys'],
  [[], { STRIPE_PUBLISHABLE_KEY: 'sk_live_a' }, 'must start with pk_'],
  [[], { SMTP_URL: 'mail.example' }, 'SMTP_URL must be'],
])('host %j with %j is refused', async (flags, change, words) => {
  expect(await sammet(['host', '--port', '0', ...flags], { ...settings, ...change })).toEqual({
    status: 1,
    output: expect.stringContaining(words),
  });
});
