import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { randomHex } from '@/lib/crypto/web-crypto';
import { definitionOf, TABLE_NAMES, type Table } from '../tables/tables';
import { DEVICE, keyPathOf, TALLIES } from './idb';

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

/** Makes a table's indexes those of its definition. */
function layOut(db: IDBPDatabase, upgrade: Upgrade, table: Table): void {
  const { key, indexes = [], unique = [], columns, derived } = definitionOf(table);
  const store = db.objectStoreNames.contains(table)
    ? upgrade.objectStore(table)
    : db.createObjectStore(table, { keyPath: keyPathOf(key) });
  const wanted = [...indexes, ...unique];
  const present = [...store.indexNames];
  for (const index of present.filter((name) => !wanted.includes(name))) store.deleteIndex(index);
  for (const index of wanted.filter((name) => !present.includes(name))) {
    store.createIndex(index, keyPathOf(index), {
      unique: unique.includes(index),
      multiEntry: (columns[index] ?? derived?.[index]?.[0]) === 'texts',
    });
  }
}

/** Lays out a database of any earlier version, or with 0 a new one. `catch-up.ts` sees to its rows. */
export async function migrate(db: IDBPDatabase, upgrade: Upgrade, from: number): Promise<void> {
  if (!db.objectStoreNames.contains(DEVICE)) {
    db.createObjectStore(TALLIES, { keyPath: ['table', 'name', 'of'] });
    await db.createObjectStore(DEVICE).put(randomHex(16), 'guestId');
  }
  for (const table of TABLE_NAMES) layOut(db, upgrade, table);
  const device = upgrade.objectStore(DEVICE);
  await device.put(from === 0, 'isTallied');
  if (from > 0) await device.put((await device.get('rowsFrom')) ?? from, 'rowsFrom');
}
