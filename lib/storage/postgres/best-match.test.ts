import { newestEntryFirst, toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { entryMatcher } from '@/lib/domain/search/matching';
import { toSearch } from '@/lib/domain/search/query';
import { byBestMatch } from '@/lib/domain/search/ranking';
import { addTime } from '@/lib/domain/time';
import { sampleListings } from '@/lib/samples/listings';
import { sampleAccounts } from '@/lib/samples/people';
import { putAll } from '../helpers';
import { rankNewest } from './best-match';
import { migrate } from './migrate';
import { postgresStore } from './postgres-store';
import { serverDatabase } from './server-database';
import { createDatabase } from './testing/cluster';
import { transact } from './transaction';

const AT = '2030-01-01T00:00:00.000Z';
const [SHELF_SIZE, COUNT] = [500, 4];

/** Each word, and the ages of the listings that have it. */
const WORDS = {
  dense: (age) => age % 5 === 0,
  spread: (age) => age % 20 === 3,
  bygone: (age) => age > 470 || age === 9,
  seldom: (age) => age % 100 === 7,
};

const accounts = sampleAccounts(AT);
const [sample] = sampleListings(AT, accounts);
const listings = Array.from({ length: SHELF_SIZE }, (_, age) => {
  const words = Object.keys(WORDS).filter((word) => WORDS[word](age));
  return {
    ...sample,
    ...{ id: `v${age}`, leadId: `v${age}`, createdAt: addTime(AT, -Math.floor(age / 7)) },
    [age % 3 ? 'description' : 'title']: `A thing, ${words.join(' ')}`,
  };
});

let database;
let store;
beforeAll(async () => {
  database = serverDatabase(await createDatabase(process.env.TEST_CLUSTER_URL!));
  await migrate(database, 'lib/storage/postgres/migrations');
  store = await postgresStore(database);
  await store.write((tables) => putAll(tables, { accounts, listings }));
});
afterAll(() => store.close());

test.each([
  ['dense', ['all']],
  ['spread', ['recent']],
  ['bygone', ['recent', 'all']],
  ['seldom', ['all']],
])('the newest matches of a %s word are ranked, looking among %j', async (searchQuery, looks) => {
  const search = toSearch({ ...NO_FILTER, searchQuery, sortBy: 'best-match' });
  const statements: string[] = [];
  const ids = await transact(database, 'read', (sql) => {
    const plan = (text, ...values) => (statements.push(text), sql.plan<never>(text, ...values));
    return rankNewest({ ...sql, plan }, search, { count: COUNT, shelfSize: SHELF_SIZE });
  });

  const matches = listings.map(toCatalogEntry).sort(newestEntryFirst).filter(entryMatcher(search));
  expect(ids).toEqual(byBestMatch(matches.slice(0, COUNT), search).map(({ id }) => id));
  const [, ...afterSample] = statements;
  expect(afterSample.map((text) => (/shelved_at >=/.test(text) ? 'recent' : 'all'))).toEqual(looks);
});
