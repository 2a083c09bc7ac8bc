import { readWhole } from '@/lib/storage/helpers';
import type { Reader } from '@/lib/storage/store';
import { VERSION } from '@/lib/storage/version';
import { openIfMigrated, type HostedSetup, type Place } from '../marketplace';
import { OperatorProblem } from '../problem';
import { findingsOn, type Finding } from './finding';

const database = findingsOn('Database');
const migrations = findingsOn('Migrations');

async function checkStaff(tables: Reader): Promise<Finding[]> {
  const { ready, advice, notReady } = findingsOn('Staff');
  const staff = await readWhole(tables, 'staff');
  const owners = staff.filter(({ role }) => role === 'owner');
  if (owners.length === 0)
    return [
      notReady(
        'There is no owner, so nobody can approve a listing. Add one with `sammet admin add NAME`.',
      ),
    ];
  const security = await tables.get('settings', 'security');
  return [
    ready(`Owners: ${owners.length}. Moderators: ${staff.length - owners.length}.`),
    ...(security?.twoFactorAuth
      ? []
      : [advice('A password alone signs the staff in. Turn two-factor on at /admin/security.')]),
    ...(security?.reviewListings === false
      ? [advice('Listings go live unseen. Turn review on at /admin/security.')]
      : []),
  ];
}

async function checkContents({ store, samples }: HostedSetup): Promise<Finding[]> {
  const isRestored = await store.read((tables) => tables.get('meta', 'restored'));
  return [
    ...(samples
      ? [
          database.notReady(
            'It is a demo, whose passwords are public. A shop needs a database of its own.',
          ),
        ]
      : []),
    ...(isRestored
      ? [
          database.notReady(
            'It has been restored, and no money moves until an owner has checked the ledger at /admin/money.',
          ),
        ]
      : []),
    migrations.ready(`The database is at version ${VERSION}, as this release is.`),
    ...(await store.read(checkStaff)),
  ];
}

export async function checkDatabase(place: Place): Promise<Finding[]> {
  const kind = place.settings.DATABASE_URL
    ? database.ready('The PostgreSQL server answers.')
    : database.notReady(
        'The embedded one can lose its latest orders in a power cut. Set DATABASE_URL to a PostgreSQL server.',
      );
  try {
    const setup = await openIfMigrated({ ...place, mustExist: true });
    if (setup) return [kind, ...(await checkContents(setup).finally(() => setup.store.close()))];
    return [
      kind,
      migrations.notReady(
        'Some have not been run, so the staff could not be checked. `sammet host` and `sammet admin add` run them.',
      ),
    ];
  } catch (error) {
    if (!(error instanceof OperatorProblem)) throw error;
    const failure = database.notReady(
      `Neither it nor its migrations and staff could be checked: ${error.message}`,
    );
    return kind.verdict === 'ready' ? [failure] : [kind, failure];
  }
}
