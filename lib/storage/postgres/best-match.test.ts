import { newestEntryFirst, toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { bestOf } from '@/lib/domain/catalog/variants';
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
const COUNT = 2;
/** The cheapest of the newest group's sizes is an old listing. */
const OLD_SIZE = 456;

/** Each word, and the ages of the listings that have it. */
const WORDS = {
  dense: (age) => age % 5 === 0,
  spread: (age) => age % 20 === 3,
  waning: (age) => age > 462 || age === 9 || age === 100,
  bygone: (age) => age > 470 || age === 9,
  seldom: (age) => age % 200 === 7,
  grouped: (age) => (age % 25 < 4 && age < 450) || age === OLD_SIZE,
};

const accounts = sampleAccounts(AT);
const [sample] = sampleListings(AT, accounts);
const listings = Array.from({ length: 500 }, (_, age) => {
  const words = Object.keys(WORDS).filter((word) => WORDS[word](age));
  const leadId = `v${age === OLD_SIZE ? 0 : WORDS.grouped(age) ? age - (age % 25) : age}`;
  return {
    ...sample,
    ...{ id: `v${age}`, leadId, group: WORDS.grouped(age) ? leadId : '', price: 1000 - age },
    createdAt: addTime(AT, -Math.floor(age / 7)),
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
  await database.withConnection((connection) => connection.run('analyze listings'));
});
afterAll(() => store.close());

function newestCards(search) {
  const matches = listings.filter((listing) => entryMatcher(search)(toCatalogEntry(listing)));
  const cards = matches.filter(
    (match) => match === bestOf(matches.filter(({ leadId }) => leadId === match.leadId)),
  );
  return cards.map(toCatalogEntry).sort(newestEntryFirst).slice(0, COUNT);
}

const wayOf = (statement: string) =>
  /shelved_at >=/.test(statement) ? 'recent' : /offset 0\) found/.test(statement) ? 'all' : 'walk';

test.each([
  ['dense', ['walk']],
  ['spread', ['recent']],
  ['waning', ['recent', 'recent']],
  ['bygone', ['recent', 'all']],
  ['seldom', ['all']],
  ['grouped', ['recent']],
])('the newest cards of a %s word are ranked, and found by %j', async (searchQuery, ways) => {
  const search = toSearch({ ...NO_FILTER, searchQuery, sortBy: 'best-match' });
  const statements: string[] = [];
  const ids = await transact(database, 'read', (sql) => {
    const plan = (text, ...values) => (statements.push(text), sql.plan<never>(text, ...values));
    return rankNewest({ ...sql, plan }, search, COUNT);
  });

  expect(ids).toEqual(byBestMatch(newestCards(search), search).map(({ id }) => id));
  const [, ...afterSample] = statements;
  expect(afterSample.map(wayOf)).toEqual(ways);
});
