import { PASSWORD } from '@/lib/market/testing/steps';
import { freePort, runSql } from '@/lib/storage/postgres/testing/cluster';
import { FakeStripe } from '../stripe/testing/fake-stripe';
import { Inbox } from '../testing/inbox';
import { newDatabase, sammet, startShop } from '../testing/shop';

const asTest = (keys: object) => JSON.parse(JSON.stringify(keys).replaceAll('_live_', '_test_'));

async function check(settings: Record<string, string>) {
  const { status, output } = await sammet(['check'], settings);
  expect(status).toBe(1);
  return { output, unready: /customers: (.*)\./.exec(output)![1]!.split(', ') };
}

test('a bare shop is told all that it lacks, and its database is left alone', async () => {
  const database = await newDatabase();
  const { output, unready } = await check(database);
  expect(unready).toEqual(['migrations', 'mail', 'payments', 'address', 'operator']);
  expect(output).toContain('registration shows anyone whether an address is a member’s');
  expect(
    await runSql(database.DATABASE_URL, "select from pg_tables where schemaname = 'public'"),
  ).toEqual([]);

  await startShop(database);
  expect((await check(database)).output).toMatch(/not ready +Staff: There is no owner/);
});

test('each service is really asked', async () => {
  const [database, stripe, inbox] = [
    await newDatabase(),
    await FakeStripe.start(),
    await new Inbox().open(),
  ];
  await sammet(['admin', 'add', 'olga'], database, PASSWORD);
  const connected = { ...database, ...stripe.settings, ...inbox.settings };
  const shop = await startShop(connected);
  const settings = { ...connected, SAMMET_URL: shop.url, SAMMET_PROXIES: '127.0.0.1' };

  const working = await check(settings);
  expect(working.unready).toEqual(['address', 'operator']);
  expect(working.output).toContain(`A shop answers at ${shop.url}`);
  expect(working.output).toContain('Without https');
  expect(inbox.mails).toEqual([]);

  expect((await check({ ...settings, ...asTest(stripe.settings) })).output).toMatch(
    /it is a test key.*was started with other settings/s,
  );
  expect((await check({ ...settings, STRIPE_SECRET_KEY: 'sk_live_wrong' })).output).toContain(
    'Stripe refuses STRIPE_SECRET_KEY',
  );
  stripe.takesPayments = false;
  expect((await check(settings)).output).toContain('not yet cleared');

  stripe.stop();
  await Promise.all([inbox.close(), shop.stop()]);
  const { output, unready } = await check({
    ...settings,
    DATABASE_URL: `postgres://sammet:secret@127.0.0.1:${await freePort()}/shop`,
  });
  expect(unready).toEqual(['database', 'mail', 'payments', 'address', 'operator']);
  expect(output).toContain('it does not answer (ECONNREFUSED)');
  expect(output).not.toMatch(/secret@|sk_live/);
});
