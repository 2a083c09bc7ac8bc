import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { HOUR } from '@/lib/domain/time';
import type { OperationName } from '@/lib/market/areas';
import type { Caller } from '@/lib/market/operation';
import { roleFor } from '@/lib/protocol/http';
import type { Server } from '../server';
import { readForm, readJson } from './body';
import { findHolder } from './identity';
import { countShared } from './limits';
import { redraw } from './photos';
import type { Exchange, Visit } from './visit';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;
const BODY_LIMIT = 256 * KILOBYTE;

/** The operations that take much memory, with how much they may be sent. None is open to guests. */
const HEAVY: Partial<Record<string, number>> = {
  'account.downloadMyData': BODY_LIMIT,
  'photos.uploadPhoto': (LIMITS.uploadMegabytes + 1) * MEGABYTE,
  'photos.discardUploads': 4 * MEGABYTE,
  'importing.previewImport': 2 * LIMITS.sheetMegabytes * MEGABYTE,
  'importing.runImport': 2 * LIMITS.sheetMegabytes * MEGABYTE,
  'selling.changePrices': MEGABYTE,
  'selling.markSold': MEGABYTE,
  'selling.deleteListings': MEGABYTE,
  'admin.restoreBackup': 50 * MEGABYTE,
} satisfies Partial<Record<OperationName, number>>;

/** One request for one operation. */
export interface Call {
  exchange: Exchange;
  visit: Visit;
  name: string;
  caller: Caller;
}

/** Reads the input within its limits, and hands it to `work`. */
export async function withInput<Result>(
  { setup, settings, heavyWork }: Server,
  { exchange, visit, name, caller }: Call,
  work: (input: unknown) => Promise<Result>,
): Promise<Result> {
  const limit = HEAVY[name];
  if (!limit) return work(await readJson(exchange, BODY_LIMIT));

  const role = roleFor(name);
  const holderId = await findHolder(setup, role, caller.token);
  if (!holderId) throw new Failure(role === 'staff' ? 'not-admin' : 'signed-out');

  return heavyWork(holderId, async () => {
    if (name === 'admin.restoreBackup') return work(await readForm(exchange, limit));
    if (name !== 'photos.uploadPhoto') return work(await readJson(exchange, limit));
    await countShared(setup.store, `upload:${holderId}`, settings.SAMMET_UPLOADS_PER_ACCOUNT, HOUR);
    await countShared(
      setup.store,
      `upload:${visit.address}`,
      settings.SAMMET_UPLOADS_PER_ADDRESS,
      HOUR,
    );
    return work(await redraw((await readForm(exchange, limit)).full));
  });
}
