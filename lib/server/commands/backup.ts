import { createWriteStream, openAsBlob } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { readBackupFile, writeBackupFile } from '@/lib/backup/file';
import { countParts, readParts, toCurrentRows } from '@/lib/backup/parts';
import { randomHex } from '@/lib/crypto/web-crypto';
import { loginKey } from '@/lib/domain/account/account';
import { requirePassphrase } from '@/lib/market/admin/backup';
import { openShop } from '@/lib/market/admin/security';
import { shutOut } from '@/lib/market/moderation/sanctions';
import type { Setup } from '@/lib/market/operation';
import { reopenBooks } from '@/lib/market/payments/restore';
import { SAMPLE_ACCOUNT_IDS } from '@/lib/samples/people';
import { deleteWhere, readWhole } from '@/lib/storage/helpers';
import { OperatorProblem } from '../problem';

/** Streams one moment of the marketplace into a file, which appears only once it is whole. */
export async function backUp({ store }: Setup, file: string, passphrase: string): Promise<void> {
  const unfinished = `${file}.${process.pid}.part`;
  try {
    await store.read(async (tables) => {
      await requirePassphrase(tables, passphrase);
      const lines = writeBackupFile(readParts(tables), await countParts(tables), passphrase);
      await pipeline(lines, createWriteStream(unfinished, { mode: 0o600, flush: true }));
    });
    await rename(unfinished, file);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Streams a backup into an empty database, all of it or nothing. */
export async function restore(setup: Setup, file: string, passphrase: string): Promise<void> {
  const { store, samples } = setup;
  const content = await openAsBlob(file);
  await store.write(async (tables) => {
    for (const table of ['accounts', 'orders', 'contactMessages'] as const) {
      if ((await tables.countAll(table)) > 0) {
        throw new OperatorProblem(
          'the database is not empty. Restore into a new one, or a new --data folder.',
        );
      }
    }
    const present = await readWhole(tables, 'staff');
    for (const table of ['staff', 'meta'] as const) await tables.clear(table);
    // A guest's cart belonged to one browser, which is nobody here.
    const context = { guestId: randomHex(16) };
    let version: number | undefined;
    for await (const part of readBackupFile(content, passphrase)) {
      version = part.version;
      const { table, rows } = toCurrentRows(part, context);
      await tables.put(table, rows);
    }
    await reopenBooks(tables, setup, version);
    // Staff who were added beforehand stay, also in place of a namesake from the file.
    for (const staff of present) {
      await deleteWhere(tables, 'staff', 'usernameKey', [loginKey(staff.username)]);
      await tables.put('staff', staff);
    }
    if (samples) return;
    await openShop(tables);
    // The sample accounts' passwords are public, and their goods do not exist.
    await shutOut(tables, SAMPLE_ACCOUNT_IDS, 'Sample data');
  });
}
