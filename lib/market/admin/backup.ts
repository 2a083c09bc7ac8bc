import { readBackupFile, writeBackupFile, type OnProgress, type Part } from '@/lib/backup/file';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { newestFirst, now } from '@/lib/domain/time';
import { sampleRows } from '@/lib/samples/rows';
import { isWellFormed } from '@/lib/storage/browser/row-check';
import type { Writer } from '@/lib/storage/browser/rows';
import type { Row, Table } from '@/lib/storage/tables';
import type { Token } from '../actor';
import { readSecurity } from '../policy';
import { audit, readAsAdmin, writeAsAdmin } from './guard';

/** These belong to this browser and this minute, not to the marketplace. */
const LEFT_OUT: Table[] = ['sessions', 'throttles'];

const ROWS_PER_PART = 1000;
const PHOTOS_PER_PART = 5;

function toParts(table: Table, rows: object[]): Part[] {
  const size = table === 'photos' ? PHOTOS_PER_PART : ROWS_PER_PART;
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) => ({
    table,
    rows: rows.slice(index * size, (index + 1) * size),
  }));
}

export async function makeBackup(
  token: Token,
  passphrase: string,
  onProgress: OnProgress,
): Promise<Blob> {
  // One transaction, so that the file is one moment.
  const parts = await writeAsAdmin(token, async (tables) => {
    const wantsPassphrase = passphrase !== '' || (await readSecurity(tables)).dataEncryption;
    if (wantsPassphrase && passphrase.length < LIMITS.passwordMin)
      throw new Failure('passphrase-short');
    await audit(tables, 'make-backup');
    const kept = tables.names.filter((table) => !LEFT_OUT.includes(table));
    return (
      await Promise.all(kept.map(async (table) => toParts(table, await tables.all(table))))
    ).flat();
  });
  return writeBackupFile(parts, passphrase, onProgress);
}

/** Everyone else is signed out. The audit log stays, or these two actions could wipe it. */
async function clearMarketplace(tables: Writer, token: Token): Promise<void> {
  const session = await tables.get('sessions', token ?? '');
  await Promise.all(
    tables.names.filter((table) => table !== 'auditLog').map((table) => tables.clear(table)),
  );
  if (session) await tables.put('sessions', { ...session, lastActiveAt: now() });
}

/** A backup from another browser counts its entries from 1 as well. */
async function renumberAuditLog(tables: Writer): Promise<void> {
  const entries = (await tables.all('auditLog')).sort(
    (a, b) => newestFirst(b, a) || a.number - b.number,
  );
  await tables.putAll({
    auditLog: entries.map((entry, index) => ({ ...entry, number: index + 1 })),
  });
}

export async function restoreBackup(
  token: Token,
  file: Blob,
  passphrase: string,
  onProgress: OnProgress,
): Promise<void> {
  const known = await readAsAdmin(token, async (tables) => tables.names);
  const parts = await readBackupFile(file, passphrase, (share) => onProgress(share / 2));

  await writeAsAdmin(token, async (tables) => {
    await clearMarketplace(tables, token);
    for (const [index, { table: name, rows }] of parts.entries()) {
      const table = known.find((candidate) => candidate === name && !LEFT_OUT.includes(candidate));
      if (!table || !rows.every((row) => isWellFormed(table, row)))
        throw new Failure('backup-damaged');
      await Promise.all(rows.map((row) => tables.put(table, row as Row<Table>)));
      onProgress(0.5 + (index + 1) / parts.length / 2);
    }
    await renumberAuditLog(tables);
    await audit(tables, 'restore-backup');
  });
}

export function resetToSampleData(token: Token): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    await clearMarketplace(tables, token);
    await tables.putAll(sampleRows(now()));
    await audit(tables, 'reset');
  });
}
