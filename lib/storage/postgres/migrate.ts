import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Connection, Database } from './database';

/** Any number that no other program on the database locks. */
const LOCK = 7_266_638;

export class NewerDatabase extends Error {}

const versionOf = (file = ''): number => parseInt(file);

/** The files in `dir`, named for their versions, that the database has not had yet. */
export async function pendingMigrations(connection: Connection, dir: string): Promise<string[]> {
  const files = readdirSync(dir)
    .filter((file) => file.endsWith('.sql'))
    .sort();
  const [table] = await connection.query("select to_regclass('migrations') as name", [], false);
  const [latest] = table?.name
    ? await connection.query('select max(version) as version from migrations', [], false)
    : [];
  const version = Number(latest?.version ?? 0);
  if (version > versionOf(files.at(-1))) throw new NewerDatabase(String(version));
  return files.filter((name) => versionOf(name) > version);
}

export function migrate(database: Database, dir: string): Promise<void> {
  return database.withConnection(async (connection) => {
    try {
      // Of two processes that start at once, one waits here and then finds nothing left to do.
      await connection.run(`begin; select pg_advisory_xact_lock(${LOCK});
        create table if not exists migrations (version integer primary key, run_at timestamptz not null default now())`);
      for (const file of await pendingMigrations(connection, dir)) {
        await connection.run(readFileSync(path.join(dir, file), 'utf8'));
        await connection.query(
          'insert into migrations (version) values ($1)',
          [versionOf(file)],
          false,
        );
      }
      await connection.run('commit');
    } catch (error) {
      await connection.run('rollback').catch(() => undefined);
      throw error;
    }
  });
}

/** Whether the database is a demo. A new one becomes what `ifNew` says, for good. */
export function settleKind(database: Database, ifNew: { isDemo: boolean }): Promise<boolean> {
  return database.withConnection(async (connection) => {
    await connection.query(
      'insert into marketplace (is_demo) values ($1) on conflict do nothing',
      [ifNew.isDemo],
      false,
    );
    const [marketplace] = await connection.query('select is_demo from marketplace', [], false);
    return marketplace?.is_demo === true;
  });
}
