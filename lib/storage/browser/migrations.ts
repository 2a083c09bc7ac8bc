import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { randomHex } from '@/lib/crypto/web-crypto';
import { isWellFormed, storedRow } from '../tables/stored-row';
import { definitionOf, TABLE_NAMES, type Table } from '../tables/tables';
import { needsUpgrade, upgradeRow, type UpgradeContext } from '../upgrades';
import { DEVICE, keyPathOf, storedBatches, TALLIES } from './idb';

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

/** Also works out the derived columns anew. A damaged row is left as it is. */
async function upgradeRows(
  upgrade: Upgrade,
  table: Table,
  from: number,
  context: UpgradeContext,
): Promise<void> {
  if (!needsUpgrade(table, from) && !definitionOf(table).derived) return;
  for await (const batch of storedBatches(upgrade, table)) {
    const rows = batch
      .map((row) => upgradeRow(table, row, from, context))
      .filter((row) => isWellFormed(table, row));
    await Promise.all(rows.map((row) => upgrade.objectStore(table).put(storedRow(table, row))));
  }
}

/** Brings a database from any earlier version to this one, or with 0 makes a new one. */
export async function migrate(db: IDBPDatabase, upgrade: Upgrade, from: number): Promise<void> {
  if (!db.objectStoreNames.contains(DEVICE)) {
    db.createObjectStore(TALLIES, { keyPath: ['table', 'name', 'of'] });
    await db.createObjectStore(DEVICE).put(randomHex(16), 'guestId');
  }
  for (const table of TABLE_NAMES) layOut(db, upgrade, table);
  if (from === 0) return;
  const device = upgrade.objectStore(DEVICE);
  const context = { guestId: String(await device.get('guestId')) };
  for (const table of TABLE_NAMES) await upgradeRows(upgrade, table, from, context);
  await device.delete('isTallied');
  if (from === 1) await device.put(true, 'needsBooks');
}
