import { deleteDB, openDB, type IDBPDatabase } from 'idb';
import { Failure } from '@/lib/domain/failure';
import { VERSION } from '../version';
import { tellThisTab } from './change-feed';
import { DEVICE, type Transaction } from './idb';
import { migrate } from './migrations';

export interface Connection {
  db: IDBPDatabase;
  guestId: string;
}

const NAME = 'sammet';

let connection: Promise<Connection> | null = null;
let opened: Connection | null = null;
/** The page is about to reload. A read still under way must not make the database anew. */
let isErased = false;
const erasureListeners = new Set<() => void>();

export function onErased(listener: () => void): () => void {
  erasureListeners.add(listener);
  return () => erasureListeners.delete(listener);
}

const isNamed = (error: unknown, ...names: string[]): boolean =>
  error instanceof DOMException && names.includes(error.name);

export const isFull = (error: unknown): boolean => isNamed(error, 'QuotaExceededError');

/** How iOS says that it has dropped the connection of a tab that was in the background. */
export const isLost = (error: unknown): boolean =>
  isNamed(error, 'UnknownError', 'InvalidStateError');

/** Names the cause of a storage error. A full disk arrives with a name but no message. */
export function explainStorageError(error: unknown): unknown {
  if (isFull(error)) return new Failure('storage-full');
  if (isNamed(error, 'VersionError')) return new Failure('outdated-tab');
  // Our own aborts surface as the error behind them, so this one is the browser's.
  if (isNamed(error, 'AbortError')) return new Failure('storage-interrupted');
  return isLost(error) || isNamed(error, 'SecurityError') ? new Failure('storage-blocked') : error;
}

/** The next use connects again, and finds the database gone, or newer than this tab's code. */
function forgetConnection(): void {
  connection = null;
  tellThisTab(['everything']);
}

async function open(): Promise<IDBPDatabase> {
  if (isErased) throw new Failure('outdated-tab');
  if (!globalThis.indexedDB) throw new Failure('storage-blocked');
  let upgrading: Transaction | undefined;
  const db: IDBPDatabase = await openDB(NAME, VERSION, {
    upgrade(database, from, _to, upgrade) {
      upgrading = upgrade;
      // A failed upgrade also fails `openDB`, which is where it is reported.
      upgrade.done.catch(() => undefined);
      migrate(database, upgrade, from).catch((error: unknown) => {
        if (upgrade.error) return;
        console.error(error);
        upgrade.abort();
      });
    },
    blocking(_current, wanted) {
      db.close();
      if (wanted === null && erasureListeners.size > 0) {
        isErased = true;
        erasureListeners.forEach((listener) => listener());
      }
      forgetConnection();
    },
    terminated: forgetConnection,
  }).catch((error: unknown) => {
    // `openDB` only says that the upgrade was aborted. Its transaction knows why: a full disk, say.
    throw upgrading?.error ?? error;
  });
  return db;
}

async function openAndPrepare(prepare: (db: IDBPDatabase) => Promise<void>): Promise<Connection> {
  const db = await open();
  try {
    const [guestId] = await Promise.all([db.get(DEVICE, 'guestId'), prepare(db)]);
    return (opened = { db, guestId: String(guestId) });
  } catch (error) {
    db.close();
    throw error;
  }
}

/** One connection for the tab. `prepare` runs once on it before anyone else may use it. */
export function connect(prepare: (db: IDBPDatabase) => Promise<void>): Promise<Connection> {
  connection ??= openAndPrepare(prepare).catch((error: unknown) => {
    connection = null;
    throw error;
  });
  return connection;
}

/** Of several reads that fail together, only the first lets go: the next connection is sound. */
export function disconnect(lost: Connection): void {
  lost.db.close();
  if (lost === opened) [connection, opened] = [null, null];
}

export async function deleteDatabase(): Promise<void> {
  isErased = true;
  (await connection?.catch(() => null))?.db.close();
  connection = null;
  await deleteDB(NAME);
}
