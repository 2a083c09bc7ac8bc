import { readdirSync } from 'node:fs';
import { MINUTE } from '@/lib/domain/time';
import { getAccount } from '../session/session';
import { newAdminSession } from '../testing/admin';
import { expectFailure, newMember, setClock } from '../testing/steps';
import { hasAdminSession, signInAsAdmin, signOutAsAdmin } from './session';

/** These take no token, or only say whether it is the admin's. Every other export must refuse. */
const NOT_COMMANDS = [
  'audit',
  'closeReports',
  'describeMessage',
  'findOpenCases',
  'findOpenReports',
  'hasAdminSession',
  'isAdmin',
  'signInAsAdmin',
];

/** Arguments after the token, for those that read them before they reach the database. */
const ARGUMENTS: Record<string, unknown[]> = {
  listProducts: [{ tab: 'pending', searchQuery: '' }, 1],
  listUsers: [{ sortBy: 'newest', searchQuery: '' }, 1],
};

type Command = (...args: unknown[]) => Promise<unknown>;

const commands = readdirSync(__dirname)
  .filter((file) => !file.endsWith('.test.ts'))
  .flatMap((file) => Object.entries(jest.requireActual<Record<string, Command>>(`./${file}`)))
  .filter(([name, value]) => typeof value === 'function' && !NOT_COMMANDS.includes(name));

test('every admin command refuses everyone but a signed-in admin', async () => {
  const idle = await newAdminSession();
  setClock(30 * MINUTE);
  const signedOut = await newAdminSession();
  await signOutAsAdmin(signedOut);
  const callers = {
    guest: null,
    madeUp: 'admin',
    member: await newMember('boss'),
    idle,
    signedOut,
  };

  expect(commands.map(([name]) => name)).toContain('deleteUser');
  for (const [caller, token] of Object.entries(callers)) {
    expect(await hasAdminSession(token)).toBe(false);
    for (const [name, command] of commands) {
      const outcome = await command(token, ...(ARGUMENTS[name] ?? [])).catch((error) => error);
      expect({ caller, name, outcome }).toMatchObject({
        caller,
        name,
        outcome: { code: 'not-admin' },
      });
    }
  }
});

test('only the admin’s own name and password sign in, and not to the shop', async () => {
  await expectFailure(signInAsAdmin('admin', 'sammet-demo'), 'invalid-credentials');
  await expectFailure(signInAsAdmin('demo_buyer', 'sammet-demo'), 'invalid-credentials');
  await expectFailure(signInAsAdmin('demo_buyer', 'sammet-admin'), 'invalid-credentials');
  const admin = await signInAsAdmin(' Admin ', 'sammet-admin');
  expect(await hasAdminSession(admin)).toBe(true);
  expect(await getAccount(admin)).toBeNull();
});
