import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Setup } from '@/lib/market/operation';
import { SAMPLES } from '@/lib/samples/setup';
import type { Database } from '@/lib/storage/postgres/database';
import {
  migrate,
  NewerDatabase,
  pendingMigrations,
  settleKind,
} from '@/lib/storage/postgres/migrate';
import { postgresStore, type PostgresStore } from '@/lib/storage/postgres/postgres-store';
import { serverDatabase } from '@/lib/storage/postgres/server-database';
import { ONE_TIME_CODES } from './one-time-codes';
import { OperatorProblem } from './problem';
import { digest } from './secrets';
import { gatewayFor } from './services';
import type { ServerSettings } from './settings';

export interface Place {
  /** The package's own folder. */
  root: string;
  /** The embedded database's folder, if the operator has named one. */
  data?: string;
  isDemo: boolean;
  /** Set where making a new, empty database would only hide a mistyped folder. */
  mustExist?: boolean;
  settings: ServerSettings;
}

export type HostedSetup = Setup & { store: PostgresStore };

async function openDatabase({ data, isDemo, mustExist, settings }: Place): Promise<Database> {
  if (settings.DATABASE_URL) return serverDatabase(settings.DATABASE_URL);
  // A shop on a server never pays for loading the embedded one.
  const { embeddedDatabase, FolderInUse } =
    await import('@/lib/storage/postgres/embedded-database');
  const dir = path.resolve(data ?? (isDemo ? 'sammet-demo-data' : 'sammet-data'));
  if (mustExist && !existsSync(dir)) throw new OperatorProblem(`there is no database in ${dir}.`);
  return embeddedDatabase(dir).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof FolderInUse) {
      throw new OperatorProblem(
        `another sammet is using ${dir}. Stop it first, or set DATABASE_URL to share a PostgreSQL server.`,
      );
    }
    throw error.code ? new OperatorProblem(`could not open ${dir} (${error.code}).`) : error;
  });
}

function explain(error: unknown): unknown {
  if (error instanceof NewerDatabase) {
    return new OperatorProblem(
      `the database is version ${error.message}, newer than this release. Upgrade Sammet.`,
    );
  }
  // Here the driver's own words can only be about the connection or the migration.
  const { message, code } = error as NodeJS.ErrnoException;
  return new OperatorProblem(`could not open the database: ${message || code}.`);
}

const migrationsOf = ({ root }: Place): string =>
  path.join(root, 'lib/storage/postgres/migrations');

async function setUp(database: Database, place: Place): Promise<HostedSetup> {
  const { settings } = place;
  const isDemo = await settleKind(database, place);
  return {
    store: await postgresStore(database),
    samples: isDemo ? SAMPLES : null,
    isShared: true,
    takesPictureAddresses: (settings.SAMMET_PICTURE_ADDRESSES ?? (isDemo ? '1' : '0')) === '1',
    sessionKey: digest,
    oneTimeCodes: ONE_TIME_CODES,
    gateway: await gatewayFor(settings),
    photoQuota: settings.SAMMET_PHOTO_MEGABYTES * 2 ** 20,
  };
}

async function opening<Result>(
  place: Place,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(place);
  try {
    return await work(database);
  } catch (error) {
    await database.close();
    throw explain(error);
  }
}

/** Opens and migrates the database. One that is new becomes a demo or a shop, as `place` says. */
export function openMarketplace(place: Place): Promise<HostedSetup> {
  return opening(place, async (database) => {
    await migrate(database, migrationsOf(place));
    return setUp(database, place);
  });
}

/** Opens the database without migrating it. Null if it would need that. */
export function openIfMigrated(place: Place): Promise<HostedSetup | null> {
  return opening(place, async (database) => {
    const pending = await database.withConnection((connection) =>
      pendingMigrations(connection, migrationsOf(place)),
    );
    return pending.length === 0 ? setUp(database, place) : database.close().then(() => null);
  });
}
