import type { IDBPDatabase } from 'idb';
import { seed } from '../helpers';
import type { Store } from '../store';
import type { Rows, Table } from '../tables/tables';
import { announce, subscribe } from './change-feed';
import {
  connect,
  deleteDatabase,
  explainStorageError,
  onErased,
  type Connection,
} from './connection';
import { onDamage } from './damage';
import { recountIfNeeded } from './tallies';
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
  async function prepare(db: IDBPDatabase): Promise<void> {
    await recountIfNeeded(db);
    if (await db.get('meta', 'seeded')) return;
    const rows = await firstRows();
    await writeIn(db, (tables) => seed(tables, rows));
  }

  async function connected<Result>(
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await work(await connect(prepare));
    } catch (error) {
      throw explainStorageError(error);
    }
  }

  return {
    read: (work) => connected(({ db }) => readIn(db, work)),
    async write(work) {
      const { result, topics } = await connected(({ db }) => writeIn(db, work));
      if (topics.length > 0) announce(topics);
      return result;
    },
    subscribe,
    guestId: () => connected(async ({ guestId }) => guestId),
    erase: deleteDatabase,
    onErased,
    onDamage,
  };
}
