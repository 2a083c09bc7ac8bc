import type { Topic } from '@/lib/domain/topic';
import { SAMPLES } from '@/lib/samples/setup';
import { seed } from '@/lib/storage/helpers';
import type { Database } from '@/lib/storage/postgres/database';
import { migrate } from '@/lib/storage/postgres/migrate';
import { postgresStore, type PostgresStore } from '@/lib/storage/postgres/postgres-store';
import { serverDatabase } from '@/lib/storage/postgres/server-database';
import { createDatabase } from '@/lib/storage/postgres/testing/cluster';
import { runOn } from './current';

let database: Database;
let store: PostgresStore;
let tables: string[];
const listeners = new Set<(topics: Topic[]) => void>();
let seeding: Promise<unknown> | undefined;

const select = (text: string) =>
  database.withConnection((connection) => connection.query(text, [], false));

/** On first use, as in a browser, so that a test can set the clock before. */
const seeded = () =>
  (seeding ??= SAMPLES.loadRows().then((rows) => store.write((writer) => seed(writer, rows))));

beforeAll(async () => {
  database = serverDatabase(await createDatabase(process.env.TEST_CLUSTER_URL!));
  await migrate(database, 'lib/storage/postgres/migrations');
  store = await postgresStore(database);
  const found = await select(
    `select tablename from pg_tables where schemaname = 'public' and tablename <> 'migrations'`,
  );
  tables = found.map(({ tablename }) => String(tablename));
});

afterEach(async () => {
  seeding = undefined;
  await select(tables.map((table) => `delete from ${table}`).join(';'));
});

afterAll(() => store.close());

const toCamelCase = (name: string) =>
  name.replace(/_(.)/g, (_match, letter) => letter.toUpperCase());

runOn({
  read: (work) => seeded().then(() => store.read(work)),
  // The database's own word comes a moment after the commit. The server's tests wait for that.
  async write(work) {
    await seeded();
    const [result, topics] = await store.write(
      async (writer) => [await work(writer), writer.touched()] as const,
    );
    for (const listener of listeners) listener(topics);
    return result;
  },
  subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  guestId: async () => 'this-browser',
  // A column cannot hold the wrong type.
  onDamage: () => () => undefined,
  async storedRows() {
    const selects = tables.map(
      (table) => `select '${table}' as table, to_jsonb(t) as row from ${table} t`,
    );
    return (await select(selects.join(' union all '))).map(({ table, row }) => ({
      table: toCamelCase(String(table)),
      row: Object.fromEntries(
        Object.entries(row as object).map(([column, value]) => [
          toCamelCase(column),
          column.endsWith('_at') && value ? new Date(value).toISOString() : value,
        ]),
      ),
    }));
  },
});
