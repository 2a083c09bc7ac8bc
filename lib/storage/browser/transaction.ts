import type { IDBPDatabase } from 'idb';
import type { CatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import type { Sort } from '@/lib/domain/catalog/catalog-filter';
import type { Topic } from '@/lib/domain/topic';
import type { Reader, Writer } from '../store';
import { TouchedTopics } from '../topics';
import { adminReads } from './admin';
import { catalogReads } from './catalog';
import { counterReads, counterWrites } from './counters';
import { abort, DEVICE, type Transaction } from './idb';
import { listingTableReads } from './listing-tables';
import { photoReads, photoWrites } from './photos';
import { rowReads, rowWrites } from './rows';
import type { Scope } from './scope';
import { IndexNotReady, loadEntries, readyEntries } from './search-index';
import { Tallies } from './tallies';

type Work<Tables, Result> = (tables: Tables) => Promise<Result>;
type Loaded = Partial<Record<Sort, CatalogEntry[]>>;

function scopeOf(db: IDBPDatabase, tx: Transaction, loaded: Loaded): Scope {
  return {
    tx,
    rows: rowReads(tx),
    tallies: new Tallies(tx),
    entries(sort) {
      const entries = loaded[sort] ?? readyEntries(sort);
      if (!entries) throw new IndexNotReady(sort);
      return entries;
    },
    // Should it fail, the search that needs it will try again, and say so.
    warmUp: () => void tx.done.then(() => loadEntries(db, 'newest')).catch(() => undefined),
  };
}

function readerOf(scope: Scope): Reader {
  return {
    ...scope.rows,
    ...catalogReads(scope),
    ...listingTableReads(scope),
    ...adminReads(scope),
    ...counterReads(scope),
    ...photoReads(scope),
  };
}

/** Runs a transaction again, with the search index, each time that it turns out to need it. */
async function withSearchIndex<Result>(
  db: IDBPDatabase,
  attempt: (loaded: Loaded) => Promise<Result>,
  loaded: Loaded = {},
): Promise<Result> {
  try {
    return await attempt(loaded);
  } catch (error) {
    if (!(error instanceof IndexNotReady)) throw error;
    return withSearchIndex(db, attempt, {
      ...loaded,
      [error.sort]: await loadEntries(db, error.sort),
    });
  }
}

export function readIn<Result>(db: IDBPDatabase, work: Work<Reader, Result>): Promise<Result> {
  return withSearchIndex(db, async (loaded) => {
    const tx = db.transaction([...db.objectStoreNames]);
    const [result] = await Promise.all([work(readerOf(scopeOf(db, tx, loaded))), tx.done]);
    return result;
  });
}

export function writeIn<Result>(
  db: IDBPDatabase,
  work: Work<Writer, Result>,
  tallied: 'now' | 'later' = 'now',
): Promise<{ result: Result; topics: Topic[] }> {
  return withSearchIndex(db, async (loaded) => {
    // Taking every table puts all writes from all tabs in one order, as a server would.
    const tx = db.transaction([...db.objectStoreNames], 'readwrite');
    const scope = scopeOf(db, tx, loaded);
    const touched = new TouchedTopics();
    const rows = { ...scope.rows, ...rowWrites(tx, scope.tallies, touched) };
    const tables = { ...readerOf(scope), ...rows, ...counterWrites(rows), ...photoWrites(rows) };

    async function workAndTally(): Promise<Result> {
      const result = await work(tables);
      await (tallied === 'now'
        ? scope.tallies.flush()
        : tx.objectStore(DEVICE).delete('isTallied'));
      return result;
    }

    try {
      const [result] = await Promise.all([workAndTally(), tx.done]);
      return { result, topics: touched.toList() };
    } catch (error) {
      // If the browser ended the transaction, its reason is the cause and `error` only an effect.
      const cause = tx.error ?? error;
      abort(tx);
      throw cause;
    }
  });
}
