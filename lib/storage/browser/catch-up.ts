import type { IDBPDatabase } from 'idb';
import { completeVersion1 } from '../from-version-1';
import { isWellFormed, storedRow } from '../tables/stored-row';
import { definitionOf, TABLE_NAMES } from '../tables/tables';
import { isTallied } from '../tallies';
import { needsUpgrade, RENAMED_TABLES, upgradeRow } from '../upgrades';
import { abort, DEVICE, storedBatches, TALLIES, type WriteTransaction } from './idb';
import { Tallies } from './tallies';
import { writeIn } from './transaction';

// For a database that is behind: it is from an older version, or its counts have been skipped.

async function inOneWrite(
  db: IDBPDatabase,
  work: (tx: WriteTransaction) => Promise<void>,
): Promise<void> {
  const tx = db.transaction([...db.objectStoreNames], 'readwrite');
  await Promise.all([work(tx), tx.done]).catch((error: unknown) => {
    const cause = tx.error ?? error;
    abort(tx);
    throw cause;
  });
}

/** Also works out the derived columns anew. A damaged row is left as it is. */
export function upgradeRows(db: IDBPDatabase): Promise<void> {
  return inOneWrite(db, async (tx) => {
    const device = tx.objectStore(DEVICE);
    const from: number | undefined = await device.get('rowsFrom');
    if (!from) return;
    const context = { guestId: String(await device.get('guestId')) };
    for (const table of TABLE_NAMES.filter(
      (name) => needsUpgrade(name, from) || definitionOf(name).derived,
    )) {
      for await (const batch of storedBatches(tx, table)) {
        const rows = batch
          .map((row) => upgradeRow(table, row, from, context))
          .filter((row) => isWellFormed(table, row));
        await Promise.all(rows.map((row) => tx.objectStore(table).put(storedRow(table, row))));
      }
    }
    for (const [oldName, table] of RENAMED_TABLES) {
      if (!db.objectStoreNames.contains(oldName)) continue;
      for (const old of await tx.objectStore(oldName).getAll()) {
        const row = upgradeRow(table, old, from, context);
        if (isWellFormed(table, row)) await tx.objectStore(table).put(storedRow(table, row));
      }
      await tx.objectStore(oldName).clear();
    }
    await device.delete('rowsFrom');
    if (from === 1) await device.put(true, 'needsCompleting');
  });
}

/** Counts every row anew, once version 1's rows are complete. */
export async function recount(db: IDBPDatabase): Promise<void> {
  if (await db.get(DEVICE, 'needsCompleting')) await writeIn(db, completeVersion1, 'later');
  await inOneWrite(db, async (tx) => {
    const tallies = new Tallies(tx);
    await tx.objectStore(TALLIES).clear();
    for (const table of TABLE_NAMES.filter(isTallied)) {
      for await (const batch of storedBatches(tx, table)) tallies.add(table, batch, 1);
    }
    await tallies.flush();
    await tx.objectStore(DEVICE).delete('needsCompleting');
    await tx.objectStore(DEVICE).put(true, 'isTallied');
  });
}
