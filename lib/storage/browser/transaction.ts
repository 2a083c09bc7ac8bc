import { now } from '@/lib/domain/time';
import { announce } from './change-feed';
import { connect, explainStorageError, type Database } from './connection';
import { Reader, Writer } from './rows';

async function commit<Result>(
  db: Database,
  work: (tables: Writer) => Promise<Result>,
): Promise<{ result: Result; touched: Writer['touched'] }> {
  // Taking every table puts all writes from all tabs in one order, as a server would.
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  const tables = new Writer(tx);
  try {
    const [result] = await Promise.all([work(tables), tx.done]);
    return { result, touched: tables.touched };
  } catch (error) {
    // If the browser ended the transaction, its reason is the cause and `error` only an effect.
    const cause = tx.error ?? error;
    try {
      tx.abort();
    } catch {
      // Already over.
    }
    throw cause;
  }
}

async function seedIfNew(db: Database): Promise<void> {
  if (await db.get('meta', 'seeded')) return;
  const { sampleRows } = await import('@/lib/samples/rows');
  const rows = sampleRows(now());
  await commit(db, async (tables) => {
    // Another tab may have got here first.
    if (!(await tables.get('meta', 'seeded'))) await tables.putAll(rows);
  });
}

export async function read<Result>(work: (tables: Reader) => Promise<Result>): Promise<Result> {
  const db = await connect(seedIfNew);
  try {
    const tx = db.transaction([...db.objectStoreNames]);
    const [result] = await Promise.all([work(new Reader(tx)), tx.done]);
    return result;
  } catch (error) {
    throw explainStorageError(error);
  }
}

/**
 * The one write path. All of `work` is stored, or none of it if it throws, and only then are the
 * tabs told. `work` may await the tables and nothing else: any other wait commits it half done.
 */
export async function write<Result>(
  work: (tables: Writer) => Promise<Result>,
  { isQuiet = false } = {},
): Promise<Result> {
  const db = await connect(seedIfNew);
  try {
    const { result, touched } = await commit(db, work);
    if (!isQuiet && Object.keys(touched).length > 0) announce(touched);
    return result;
  } catch (error) {
    throw explainStorageError(error);
  }
}
