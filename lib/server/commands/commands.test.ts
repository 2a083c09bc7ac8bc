import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { TOTP } from 'otpauth';
import { now } from '@/lib/domain/time';
import { PASSWORD } from '@/lib/market/testing/steps';
import { runSql } from '@/lib/storage/postgres/testing/cluster';
import { outcomeOf, Person } from '../testing/person';
import { newDatabase, newFolder, sammet, startShop } from '../testing/shop';

const refusal = (words: string) => ({ status: 1, output: expect.stringContaining(words) });

test('a shop starts empty, says how to add staff, and its audit log says who acted', async () => {
  const database = await newDatabase();
  const shop = await startShop(database);
  expect(shop.output()).toContain('sammet admin add NAME');
  const person = new Person(shop);
  expect((await person.call('catalog.searchProducts')).total).toBe(0);
  expect(await outcomeOf(person.signIn('demo_buyer', 'sammet-demo'))).toBe('invalid-login');
  expect(await outcomeOf(person.signInAsStaff())).toBe('invalid-credentials');

  expect(await sammet(['admin', 'add', 'olga'], database, 'short')).toMatchObject({ status: 1 });
  expect(await sammet(['admin', 'add', 'olga'], database, `${PASSWORD}\n`)).toMatchObject({
    status: 0,
  });
  await person.signInAsStaff('olga', PASSWORD);
  expect((await person.call('admin.getSession')).staff).toMatchObject({
    username: 'olga',
    role: 'owner',
  });
  expect(JSON.stringify((await person.call('admin.listAuditLog')).items)).toContain('"olga"');
  expect(await outcomeOf(person.call('admin.resetToSampleData'))).toBe('command-only');
});

test('an owner who has lost their authenticator gets back in from the command line', async () => {
  const database = await newDatabase();
  await sammet(['admin', 'add', 'olga'], database, PASSWORD);
  const olga = new Person(await startShop(database));
  await runSql(database.DATABASE_URL, 'update settings set two_factor_auth = true');
  async function enrolWith(password: string) {
    const login = { username: 'olga', password };
    const { secret } = await olga.call('admin.enrol', login);
    const code = new TOTP({ secret }).generate();
    expect(await outcomeOf(olga.call('admin.signIn', { ...login, code: 'åäöåäö' }))).toBe(
      'one-time-code-wrong',
    );
    await olga.call('admin.signIn', { ...login, code });
  }
  await enrolWith(PASSWORD);
  expect(await outcomeOf(olga.signInAsStaff('olga', PASSWORD))).toBe('code-required');

  expect(await sammet(['admin', 'reset', 'olle'], database, PASSWORD)).toEqual(
    refusal('called olle'),
  );
  await sammet(['admin', 'reset', 'olga'], database, 'another password');
  expect(await outcomeOf(olga.call('admin.keepAlive'))).toBe('not-admin');
  await enrolWith('another password');
});

test('a database stays a demo or a shop, and a newer one is refused', async () => {
  const [shop, demo] = [await newDatabase(), await newDatabase()];
  await Promise.all([
    startShop(shop),
    startShop(shop),
    startShop(demo, '--demo'),
    startShop(demo, '--demo'),
  ]);
  expect(await sammet(['host', '--demo'], shop)).toEqual(refusal('is a shop'));
  expect(await sammet(['host'], demo)).toEqual(refusal('is a demo'));

  await runSql(shop.DATABASE_URL, 'insert into migrations (version) values (999)');
  expect(await sammet(['host'], shop)).toEqual(refusal('newer than this release'));
});

test('the embedded database has one process at a time, and keeps an order through a crash', async () => {
  const data = ['--data', newFolder()];
  await sammet(['admin', 'add', 'olga', ...data], {}, PASSWORD);
  const shop = await startShop({}, ...data);
  const second = sammet(['host', ...data], {});
  const [selma, bruno] = [
    await new Person(shop).register('selma'),
    await new Person(shop).register('bruno'),
  ];
  const listingId = await selma.list();
  const olga = await new Person(shop).signInAsStaff('olga', PASSWORD);
  await olga.call('moderation.decideListings', { verdict: 'approve', seenAt: now() });
  expect(await second).toEqual(refusal('another sammet is using'));
  const orderId = await bruno.call('orders.placeOrder', await bruno.prepareOrder(listingId));

  await shop.stop('SIGKILL');
  bruno.shop = await startShop({}, ...data);
  expect((await bruno.call('orders.listOrders')).items).toMatchObject([{ id: orderId }]);
});

test('a demo moves into an empty shop, without its sample accounts', async () => {
  const file = path.join(newFolder(), 'moving.sammet');
  const secret = { SAMMET_BACKUP_PASSPHRASE: 'a long passphrase' };
  const [from, to] = [
    { ...(await newDatabase()), ...secret },
    { ...(await newDatabase()), ...secret },
  ];
  const listingId = await (
    await new Person(await startShop(from, '--demo')).register('selma')
  ).list();
  expect(await sammet(['backup', file], from)).toMatchObject({ status: 0 });

  const cut = `${file}.cut`;
  writeFileSync(cut, readFileSync(file).subarray(0, -200));
  expect(await sammet(['restore', cut], to)).toMatchObject({ status: 1 });
  expect(await sammet(['restore', file], { ...to, SAMMET_BACKUP_PASSPHRASE: 'wrong' })).toEqual(
    refusal('SAMMET_BACKUP_PASSPHRASE'),
  );
  expect(await sammet(['restore', file], to)).toMatchObject({ status: 0 });
  expect(await sammet(['restore', file], to)).toEqual(refusal('not empty'));

  const person = new Person(await startShop(to));
  const { items } = await person.call('catalog.searchProducts');
  expect(items).toMatchObject([{ id: listingId }]);
  expect(await outcomeOf(person.signIn('demo_seller', 'sammet-demo'))).toBe('invalid-login');
  expect(await outcomeOf(person.signIn('selma'))).toBe('done');
  expect(await person.call('selling.getReviewState')).toEqual({ waitsForReview: true });
});

test('a browser’s version 1 backup moves into a shop', async () => {
  const database = { ...(await newDatabase()), SAMMET_BACKUP_PASSPHRASE: 'version one passphrase' };
  expect(
    await sammet(['restore', 'lib/market/testing/fixtures/version-1.sammet'], database),
  ).toMatchObject({ status: 0 });
  const bruno = await new Person(await startShop(database)).signIn('bruno');
  expect((await bruno.call('orders.listOrders')).items).toMatchObject([{ totalAmount: 49900 }]);
});
