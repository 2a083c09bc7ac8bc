import { summarise, type Topic } from '@/lib/domain/topic';
import { ledgerReads } from '../ledger-reads';
import type { Reader, Store, Writer } from '../store';
import { TouchedTopics } from '../topics';
import { adminReads } from './admin';
import { catalogReads } from './catalog';
import { counterReads, counterWrites } from './counters';
import type { Database } from './database';
import { KnownRows } from './known-rows';
import { listingTableReads } from './listing-tables';
import { photoReads, photoWrites } from './photos';
import { rowWrites } from './row-writes';
import { rowReads } from './rows';
import type { Scope } from './scope';
import { searchReads } from './search';
import { sitemapReads, type SitemapReads } from './sitemap';
import { Tallies } from './tallies';
import { tidy, type Expired } from './tidy';
import { transact, type Sql } from './transaction';

const CHANNEL = 'sammet_topics';
/** A notification holds under 8,000 bytes. */
const TOPICS_PER_NOTIFICATION = 40;

export interface PostgresStore extends Store, SitemapReads {
  /** Deletes what has run out, and shortens the tallies. Any process may do it at any time. */
  tidy(expired: Expired): Promise<void>;
  close(): Promise<void>;
}

function scopeOf(sql: Sql): Scope {
  const known = new KnownRows();
  return { sql, known, rows: rowReads(sql, known), tallies: new Tallies(sql) };
}

function readerOf(scope: Scope): Reader {
  return Object.assign(
    Object.assign(catalogReads(scope), searchReads(scope), listingTableReads(scope)),
    Object.assign(adminReads(scope), ledgerReads(scope), counterReads(scope)),
    scope.rows,
    photoReads(scope),
  );
}

/** PostgreSQL sends it at the commit, to every process. */
function announce(sql: Sql, touched: Topic[]): void {
  const topics = summarise(touched);
  for (let start = 0; start < topics.length; start += TOPICS_PER_NOTIFICATION) {
    const payload = JSON.stringify(topics.slice(start, start + TOPICS_PER_NOTIFICATION));
    sql.post('select pg_notify($1, $2)', CHANNEL, payload);
  }
}

async function writeWith<Result>(
  sql: Sql,
  work: (tables: Writer) => Promise<Result>,
): Promise<Result> {
  const scope = scopeOf(sql);
  const touched = new TouchedTopics();
  const rows = rowWrites(scope, touched);
  const result = await work(
    Object.assign(readerOf(scope), rows, counterWrites(scope, touched), photoWrites(scope, rows)),
  );
  scope.tallies.flush();
  announce(sql, touched.toList());
  return result;
}

/** The store on a database that has been migrated. */
export async function postgresStore(database: Database): Promise<PostgresStore> {
  const listeners = new Set<(topics: Topic[]) => void>();
  const tell = (topics: Topic[]): void => listeners.forEach((listener) => listener(topics));
  await database.listen(
    CHANNEL,
    (payload) => tell(JSON.parse(payload) as Topic[]),
    () => tell(['everything']),
  );

  return {
    read: (work) => transact(database, 'read', (sql) => work(readerOf(scopeOf(sql)))),
    write: (work) => transact(database, 'write', (sql) => writeWith(sql, work)),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    ...sitemapReads(database),
    tidy: (expired) => transact(database, 'upkeep', (sql) => tidy(sql, expired)),
    close: () => database.close(),
  };
}
