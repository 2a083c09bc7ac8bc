import type { IDBPDatabase } from 'idb';
import type { Topic } from '@/lib/domain/topic';
import type { Reader, Writer } from '../store';
import { TouchedTopics } from '../topics';
import { catalogReads } from './catalog';
import { counterReads, counterWrites } from './counters';
import { abort, DEVICE, type Transaction } from './idb';
import { readsOnDemand, writesOnDemand } from './on-demand';
import { rowReads, rowWrites } from './rows';
import { NotReady, type Scope } from './scope';
import { Tallies } from './tallies';

type Work<Tables, Result> = (tables: Tables) => Promise<Result>;
type Loaded = Scope['loaded'];

function scopeOf(db: IDBPDatabase, tx: Transaction, loaded: Loaded): Scope {
  return { db, tx, rows: rowReads(tx), tallies: new Tallies(tx), loaded };
}

function readerOf(scope: Scope): Reader {
  return {
    ...scope.rows,
    ...catalogReads(scope),
    ...readsOnDemand(scope),
    ...counterReads(scope),
  };
}

/** Runs a transaction again each time that it turns out to need something that is not ready. */
async function whenReady<Result>(
  attempt: (loaded: Loaded) => Promise<Result>,
  loaded: Loaded = {},
): Promise<Result> {
  try {
    return await attempt(loaded);
  } catch (error) {
    if (!(error instanceof NotReady)) throw error;
    await error.prepare();
    return whenReady(attempt, loaded);
  }
}

export function readIn<Result>(db: IDBPDatabase, work: Work<Reader, Result>): Promise<Result> {
  return whenReady(async (loaded) => {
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
  return whenReady(async (loaded) => {
    // Taking every table puts all writes from all tabs in one order, as a server would.
    const tx = db.transaction([...db.objectStoreNames], 'readwrite');
    const scope = scopeOf(db, tx, loaded);
    const touched = new TouchedTopics();
    const rows = { ...scope.rows, ...rowWrites(tx, scope.tallies, touched) };
    const tables = { ...readerOf(scope), ...rows, ...counterWrites(rows), ...writesOnDemand(rows) };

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
