import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Setup } from '@/lib/market/operation';
import { SAMPLES } from '@/lib/samples/setup';
import type { Database } from '@/lib/storage/postgres/database';
import { migrate, NewerDatabase, settleKind } from '@/lib/storage/postgres/migrate';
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

/** Opens and migrates the database. One that is new becomes a demo or a shop, as `place` says. */
export async function openMarketplace(place: Place): Promise<HostedSetup> {
  const { settings } = place;
  const database = await openDatabase(place);
  try {
    await migrate(database, path.join(place.root, 'lib/storage/postgres/migrations'));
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
  } catch (error) {
    await database.close();
    throw explain(error);
  }
}
