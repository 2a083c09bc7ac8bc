import { deleteDB, openDB, type IDBPDatabase } from 'idb';
import { Failure } from '@/lib/domain/failure';
import type { Schema } from '../tables';
import { tellThisTab } from './change-feed';
import { MIGRATIONS, type Migration } from './migrations';

export type Database = IDBPDatabase<Schema>;

const NAME = 'sammet';

let connection: Promise<Database> | null = null;

let isErased = false;

/** The page is about to reload. A read still under way must not make the database anew. */
export function refuseToConnect(): void {
  isErased = true;
}

const deletionListeners = new Set<() => void>();

export function onDeletion(listener: () => void): () => void {
  deletionListeners.add(listener);
  return () => deletionListeners.delete(listener);
}

/** Names the cause of a storage error. A full disk arrives with a name but no message. */
export function explainStorageError(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name === 'QuotaExceededError') return new Failure('storage-full');
  if (error.name === 'VersionError') return new Failure('outdated-tab');
  // Our own aborts surface as the error behind them, so this one is the browser's.
  if (error.name === 'AbortError') return new Failure('storage-interrupted');
  const isRefusal = ['SecurityError', 'InvalidStateError', 'UnknownError'].includes(error.name);
  return isRefusal ? new Failure('storage-blocked') : error;
}

async function migrate(from: number, ...[db, upgrade]: Parameters<Migration>): Promise<void> {
  // A failed upgrade also fails `openDB`, which is where it is reported.
  upgrade.done.catch(() => undefined);
  try {
    for (const step of MIGRATIONS.slice(from)) await step(db, upgrade);
  } catch (error) {
    if (upgrade.error) return;
    console.error(error);
    upgrade.abort();
  }
}

/** The next use connects again, and finds the database gone, or newer than this tab's code. */
function forgetConnection(): void {
  connection = null;
  tellThisTab('everything');
}

async function open(): Promise<Database> {
  if (isErased) throw new Failure('outdated-tab');
  if (!globalThis.indexedDB) throw new Failure('storage-blocked');
  const db: IDBPDatabase = await openDB(NAME, MIGRATIONS.length, {
    upgrade: (database, from, _to, upgrade) => void migrate(from, database, upgrade),
    blocking(_current, wanted) {
      db.close();
      if (wanted === null) deletionListeners.forEach((listener) => listener());
      forgetConnection();
    },
    terminated: forgetConnection,
  });
  return db as unknown as Database;
}

/** One connection for the tab. `prepare` runs once on it before anyone else may use it. */
export function connect(prepare: (db: Database) => Promise<void>): Promise<Database> {
  connection ??= (async () => {
    let db: Database | undefined;
    try {
      db = await open();
      await prepare(db);
      return db;
    } catch (error) {
      db?.close();
      throw explainStorageError(error);
    }
  })().catch((error: unknown) => {
    connection = null;
    throw error;
  });
  return connection;
}

export async function deleteDatabase(): Promise<void> {
  refuseToConnect();
  (await connection?.catch(() => null))?.close();
  connection = null;
  await deleteDB(NAME);
}
