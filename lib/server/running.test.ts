import { addTime, DAY, now } from '@/lib/domain/time';
import { setClock } from '@/lib/market/testing/steps';
import { freePort, runSql } from '@/lib/storage/postgres/testing/cluster';
import { openMarketplace } from './marketplace';
import { readServerSettings } from './settings';
import { Person, picture } from './testing/person';
import { newDatabase, sammet, startOpenShop, startShop } from './testing/shop';
import { tidy } from './upkeep';

test('metrics are on a port of their own, and tell nothing of a member', async () => {
  const port = await freePort();
  const settings = { ...(await newDatabase()), SAMMET_METRICS_PORT: String(port) };
  const shop = await startShop(settings);
  const selma = await new Person(shop).register('selma');
  const listingId = await selma.list();
  await selma.listen();
  await selma.request(listingId);

  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'sammet_request_seconds_count{route="selling.saveListing",status="200"} 1',
      'sammet_open_cases{kind="listing"} 1',
      'sammet_open_streams 1',
      'sammet_database_up 1',
      'sammet_failing_jobs 0',
    ]),
  );
  expect(metrics).not.toMatch(new RegExp(`selma|${listingId}`));
  expect((await selma.request('metrics')).status).toBe(404);
  expect(await sammet(['host', '--port', '0'], settings)).toEqual({
    status: 1,
    output: expect.stringContaining('its own SAMMET_METRICS_PORT'),
  });
});

test('what has run out is cleared away, and nothing else', async () => {
  const database = await newDatabase();
  const sql = (text: string) => runSql(database.DATABASE_URL, text);
  const selma = await new Person(await startOpenShop(database)).register('selma');
  await selma.list();
  await selma.upload(await picture(50).jpeg().toBuffer());
  await selma.call(
    'account.collectRecoveryCode',
    {},
    { 'idempotency-key': 'sixteen-letters-or-more' },
  );
  await sql(`insert into codes (ticket, counter, guesses_left, expires_at) values ('t', 'c', 1, now() + interval '15 minutes');
    insert into jobs (id, kind, queue, subject_id, key, is_running, attempts, failing_since)
    values ('letter', 'mail', 'mail', '', '', false, 1, now()), ('refund', 'refund', 'money', '', '', false, 1, now())`);

  const { store } = await openMarketplace({
    root: '.',
    isDemo: false,
    settings: readServerSettings(database as never),
  });
  const start = now();
  async function countAfter(days: number) {
    setClock(addTime(start, days * DAY));
    await tidy(store);
    const tables = ['sessions', 'receipts', 'codes', 'photos', 'jobs'];
    return (
      await sql(
        `select ${tables.map((table) => `(select count(*)::int from ${table}) as ${table}`)}`,
      )
    )[0];
  }

  expect(await countAfter(0)).toEqual({ sessions: 1, receipts: 1, codes: 1, photos: 2, jobs: 2 });
  expect(await countAfter(8)).toEqual({ sessions: 1, receipts: 0, codes: 0, photos: 1, jobs: 2 });
  expect(await countAfter(31)).toEqual({ sessions: 0, receipts: 0, codes: 0, photos: 1, jobs: 1 });
  expect(await sql('select id from jobs')).toEqual([{ id: 'refund' }]);
  await store.close();
});
