import type { IDBPDatabase } from 'idb';
import { Failure } from '@/lib/domain/failure';
import { seed } from '../helpers';
import type { Store } from '../store';
import type { Rows, Table } from '../tables/tables';
import { announce, subscribe } from './change-feed';
import {
  connect,
  deleteDatabase,
  disconnect,
  explainStorageError,
  isFull,
  isLost,
  onErased,
  type Connection,
} from './connection';
import { onDamage } from './damage';
import { DEVICE } from './idb';
import { readIn, writeIn } from './transaction';

/** The store in IndexedDB, with what only a browser's own database has. */
export interface BrowserStore extends Store {
  /** Made with the database. It is in no backup, and outlasts a reset. */
  guestId(): Promise<string>;
  erase(): Promise<void>;
  /** Calls back when another tab is erasing the database, after which this one must reload. */
  onErased(listener: () => void): () => void;
  onDamage(listener: (table: Table) => void): () => void;
}

/** `firstRows` gives what a new database starts with. */
export function browserStore(firstRows: () => Promise<Rows>): BrowserStore {
  let areCountsBehind = false;

  /** In a full browser, old counts are better than a site that will not open. */
  async function catchUp(db: IDBPDatabase): Promise<void> {
    areCountsBehind = !(await db.get(DEVICE, 'isTallied'));
    if (!areCountsBehind) return;
    const { upgradeRows, recount } = await import('./catch-up');
    await upgradeRows(db);
    try {
      await recount(db);
      areCountsBehind = false;
    } catch (error) {
      if (!isFull(error)) throw error;
    }
  }

  async function prepare(db: IDBPDatabase): Promise<void> {
    await catchUp(db);
    if (await db.get('meta', 'seeded')) return;
    const rows = await firstRows();
    await writeIn(db, (tables) => seed(tables, rows));
  }

  async function connected<Result>(
    work: (connection: Connection) => Promise<Result>,
    mayRepeat = false,
  ): Promise<Result> {
    let connection: Connection | undefined;
    try {
      return await work((connection = await connect(prepare)));
    } catch (error) {
      if (!connection || !isLost(error)) throw explainStorageError(error);
      disconnect(connection);
      if (mayRepeat) return connected(work);
      throw new Failure('storage-interrupted');
    }
  }

  return {
    read: (work) => connected(({ db }) => readIn(db, work), true),
    async write(work) {
      const { result, topics } = await connected(({ db }) => writeIn(db, work));
      // The write has happened, whatever becomes of this.
      if (areCountsBehind) await connected(({ db }) => catchUp(db)).catch(() => undefined);
      if (topics.length > 0) announce(topics);
      return result;
    },
    async writeLean(work) {
      const { writeLeanIn } = await import('./lean-write');
      areCountsBehind = true;
      return connected(({ db }) => writeLeanIn(db, work, announce));
    },
    subscribe,
    guestId: () => connected(async ({ guestId }) => guestId),
    erase: deleteDatabase,
    onErased,
    onDamage,
  };
}
