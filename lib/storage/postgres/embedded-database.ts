import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import lockfile from 'proper-lockfile';
import type { Connection, Database, Fields } from './database';

/** A lock that has not been renewed for this long was left by a process that has died. */
const STALE_AFTER = 10_000;
const LOOK_EVERY = 500;

export class FolderInUse extends Error {}

/** Two processes in one folder would corrupt it. */
async function lockFolder(dir: string): Promise<() => Promise<void>> {
  const retries = { retries: STALE_AFTER / LOOK_EVERY + 4, factor: 1, minTimeout: LOOK_EVERY };
  try {
    return await lockfile.lock(dir, {
      lockfilePath: path.join(dir, 'lock'),
      stale: STALE_AFTER,
      update: 2000,
      retries,
    });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ELOCKED' ? new FolderInUse(dir) : error;
  }
}

/** PostgreSQL inside this process, with its files in `dir`, or without one in memory. */
export async function embeddedDatabase(dir?: string): Promise<Database> {
  if (dir) mkdirSync(dir, { recursive: true, mode: 0o700 });
  const unlock = dir ? await lockFolder(dir) : undefined;
  const database = await PGlite.create(dir && path.join(dir, 'postgres'), {
    extensions: { pg_trgm },
  });
  let last: Promise<unknown> = Promise.resolve();
  function inOrder<Result>(statement: () => Promise<Result>): Promise<Result> {
    const done = last.then(statement);
    last = done.catch(() => undefined);
    return done;
  }
  const connection: Connection = {
    query: (text, values) => inOrder(async () => (await database.query<Fields>(text, values)).rows),
    run: (script) => inOrder(async () => void (await database.exec(script))),
  };
  // There is one connection, so transactions take turns.
  let queue: Promise<unknown> = Promise.resolve();

  return {
    withConnection(work) {
      // PGlite never waits for the system, so without a pause a busy queue would starve the timers.
      const done = queue.then(() => new Promise(setImmediate)).then(() => work(connection));
      queue = done.catch(() => undefined);
      return done;
    },
    listen: async (channel, onPayload) => void (await database.listen(channel, onPayload)),
    async close() {
      await queue;
      await last;
      await database.close();
      await unlock?.();
    },
  };
}
