import * as v from 'valibot';
import { readBackupFile, writeBackupFile, type Part } from '@/lib/backup/file';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { oneOf } from '@/lib/domain/one-of';
import { newestFirst, now } from '@/lib/domain/time';
import { secretField } from '@/lib/domain/validation';
import { putAll, readWhole } from '@/lib/storage/helpers';
import type { Reader, Writer } from '@/lib/storage/store';
import { isWellFormed, storedRow } from '@/lib/storage/tables/stored-row';
import { TABLE_NAMES, type Row, type Table } from '@/lib/storage/tables/tables';
import { upgradeRow, type UpgradeContext } from '@/lib/storage/upgrades';
import { command, NO_INPUT, type Context } from '../operation';
import { readSecurity } from '../session/policy';
import { audit } from './audit';

/** These belong to this browser and this minute, not to the marketplace. */
const LEFT_OUT: Table[] = ['sessions', 'throttles'];
const BACKED_UP = TABLE_NAMES.filter((table) => !LEFT_OUT.includes(table));
const ROWS_PER_PART = 1000;
const PHOTOS_PER_PART = 5;

async function readParts(tables: Reader, table: Table): Promise<Part[]> {
  const rows = (await readWhole(tables, table)).map((row) => storedRow(table, row));
  const size = table === 'photos' ? PHOTOS_PER_PART : ROWS_PER_PART;
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) => ({
    table,
    rows: rows.slice(index * size, (index + 1) * size),
  }));
}

export const makeBackup = command({
  access: 'staff',
  input: v.strictObject({ passphrase: secretField }),
  carriesFiles: true,
  async prepare({ setup, onProgress }, { passphrase }) {
    // One transaction, so that the file is one moment.
    const parts = await setup.store.read(async (tables) => {
      const wantsPassphrase = passphrase !== '' || (await readSecurity(tables)).dataEncryption;
      if (wantsPassphrase && passphrase.length < LIMITS.passwordMin)
        throw new Failure('passphrase-short');
      return Promise.all(BACKED_UP.map((table) => readParts(tables, table)));
    });
    return writeBackupFile(parts.flat(), passphrase, onProgress);
  },
  async run(context, _, file) {
    await audit(context, 'make-backup');
    return file;
  },
});

/** Everyone else is signed out. The audit log stays, or these two actions could wipe it. */
async function clearMarketplace({ tables, caller }: Context<'staff', Writer>): Promise<void> {
  const session = await tables.get('sessions', caller.token ?? '');
  for (const table of TABLE_NAMES) if (table !== 'auditLog') await tables.clear(table);
  if (session) await tables.put('sessions', { ...session, lastActiveAt: now() });
}

/** A backup from another browser counts its entries from 1 as well. */
async function renumberAuditLog(tables: Writer): Promise<void> {
  const entries = await readWhole(tables, 'auditLog');
  entries.sort((a, b) => newestFirst(b, a) || a.number - b.number);
  await tables.put(
    'auditLog',
    entries.map((entry, index) => ({ ...entry, number: index + 1 })),
  );
}

function toCurrentRows(
  part: Part,
  version: number,
  context: UpgradeContext,
): { table: Table; rows: Row<Table>[] } {
  const table = oneOf(BACKED_UP, part.table);
  if (!table) throw new Failure('backup-damaged');
  const rows = part.rows.map((row) => upgradeRow(table, row, version, context));
  if (!rows.every((row) => isWellFormed(table, row))) throw new Failure('backup-damaged');
  return { table, rows };
}

export const restoreBackup = command({
  access: 'staff',
  input: v.strictObject({ file: v.blob(), passphrase: secretField }),
  carriesFiles: true,
  async prepare({ caller, onProgress }, { file, passphrase }) {
    const { version, parts } = await readBackupFile(file, passphrase, onProgress);
    return parts.map((part) => toCurrentRows(part, version, caller));
  },
  async run(context, _, parts) {
    await clearMarketplace(context);
    for (const { table, rows } of parts) await context.tables.put(table, rows);
    await renumberAuditLog(context.tables);
    await audit(context, 'restore-backup');
  },
});

export const resetToSampleData = command({
  access: 'staff',
  input: NO_INPUT,
  prepare: ({ setup }) => setup.sampleRows(),
  async run(context, _, rows) {
    await clearMarketplace(context);
    await putAll(context.tables, rows);
    await audit(context, 'reset');
  },
});
