import * as v from 'valibot';
import { readBackupFile, writeBackupFile, type Part } from '@/lib/backup/file';
import { readParts, toCurrentRows, type TablePart } from '@/lib/backup/parts';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { newestFirst } from '@/lib/domain/time';
import { secretField } from '@/lib/domain/validation';
import { putAll, readWhole } from '@/lib/storage/helpers';
import type { Reader, Writer } from '@/lib/storage/store';
import { TABLE_NAMES } from '@/lib/storage/tables/tables';
import { command, NO_INPUT, type Context, type Samples, type Setup } from '../operation';
import { reopenBooks } from '../payments/restore';
import { readSecurity } from '../session/policy';
import { audit } from './audit';

export async function requirePassphrase(tables: Reader, passphrase: string): Promise<void> {
  const isWanted = passphrase !== '' || (await readSecurity(tables)).dataEncryption;
  if (isWanted && passphrase.length < LIMITS.passwordMin) throw new Failure('passphrase-short');
}

export const makeBackup = command({
  access: 'owner',
  input: v.strictObject({ passphrase: secretField }),
  carriesFiles: true,
  worksWhenFull: true,
  async prepare({ setup, onProgress }, { passphrase }) {
    requireDemo(setup);
    // One transaction, so that the file is one moment.
    const parts = await setup.store.read(async (tables) => {
      await requirePassphrase(tables, passphrase);
      const read: Part[] = [];
      for await (const part of readParts(tables)) read.push(part);
      return read;
    });
    const lines: Blob[] = [];
    for await (const line of writeBackupFile(parts, parts.length, passphrase)) {
      onProgress(lines.push(new Blob([line])) / (parts.length + 1));
    }
    return new Blob(lines, { type: 'application/octet-stream' });
  },
  async run(context, _, file) {
    await audit(context, 'make-backup');
    return file;
  },
});

/** A shop is too large to hold in memory, and too precious to replace from a screen. */
function requireDemo({ samples }: Setup): Samples {
  if (!samples) throw new Failure('command-only');
  return samples;
}

/** Everyone else is signed out. The audit log and the staff stay, or these two actions could wipe them. */
async function clearMarketplace({ tables, caller }: Context<'owner', Writer>): Promise<void> {
  for (const table of TABLE_NAMES) {
    if (!['auditLog', 'staff', 'sessions'].includes(table)) await tables.clear(table);
  }
  const sessions = await readWhole(tables, 'sessions');
  await tables.delete(
    'sessions',
    sessions.filter(({ token }) => token !== caller.token),
  );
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

export const restoreBackup = command({
  access: 'owner',
  input: v.strictObject({ file: v.blob(), passphrase: secretField }),
  carriesFiles: true,
  async prepare({ setup, caller, onProgress }, { file, passphrase }) {
    requireDemo(setup);
    const parts: TablePart[] = [];
    for await (const part of readBackupFile(file, passphrase, onProgress))
      parts.push(toCurrentRows(part, caller));
    // Who runs this marketplace is not the file's to say.
    return parts.filter(({ table }) => table !== 'staff');
  },
  async run(context, _, parts) {
    const { tables } = context;
    await clearMarketplace(context);
    for (const { table, rows } of parts) await tables.put(table, rows);
    await reopenBooks(tables, context.setup, parts[0]?.version);
    await renumberAuditLog(tables);
    await audit(context, 'restore-backup');
  },
});

export const resetToSampleData = command({
  access: 'owner',
  input: NO_INPUT,
  worksWhenFull: true,
  prepare: ({ setup }) => requireDemo(setup).loadRows(),
  async run(context, _, rows) {
    await clearMarketplace(context);
    await putAll(context.tables, rows);
    await audit(context, 'reset');
  },
});
