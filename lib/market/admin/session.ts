import * as v from 'valibot';
import { loginKey } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import { BUILT_IN_STAFF_ID } from '@/lib/domain/session/session';
import { secretField, textField } from '@/lib/domain/validation';
import { deleteByKey } from '@/lib/storage/helpers';
import type { Reader } from '@/lib/storage/store';
import { command, NO_INPUT, query, type Setup } from '../operation';
import { findStaff, hasTimedOut } from '../session/access';
import { attemptsKey, checkSecret } from '../session/attempts';
import { noteActivity, openSession } from '../session/session-writes';
import { audit } from './audit';

/** Named staff come before the built-in login. */
async function findLogin(
  tables: Reader,
  { samples }: Setup,
  username: string,
): Promise<{ id: string; passwordHash: string } | undefined> {
  const [named] = await tables.find('staff', 'usernameKey', [loginKey(username)]);
  const isBuiltIn = samples && loginKey(username) === loginKey(samples.builtInStaff.username);
  return named ?? (isBuiltIn ? { id: BUILT_IN_STAFF_ID, ...samples.builtInStaff } : undefined);
}

export const signIn = command({
  access: 'anyone',
  worksWhenFull: true,
  input: v.strictObject({ username: textField(), password: secretField }),
  isUncounted: true,
  async prepare({ setup, caller }, { username, password }) {
    if (username.trim() === '' || password === '') throw new Failure('invalid-credentials');
    const login = await setup.store.read((tables) => findLogin(tables, setup, username));
    const key = await attemptsKey('staff', username, caller);
    const isRight = await checkSecret(setup.store, key, password, login?.passwordHash ?? null);
    if (!login || !isRight) throw new Failure('invalid-credentials');
    return login;
  },
  async run(context, _, actor) {
    await audit({ tables: context.tables, actor }, 'sign-in');
    return openSession(context, 'staff', actor.id, false);
  },
});

export const getSession = query({
  access: 'anyone',
  input: NO_INPUT,
  run: async ({ tables, setup, caller }) => ({
    staff: await findStaff(tables, setup, caller.token),
    hasTimedOut: await hasTimedOut(tables, caller.token),
  }),
  topics: ({ answer: { staff } }) => (staff ? [`session:${staff.id}`, 'settings', 'clock'] : []),
});

export const keepAlive = command({
  access: 'staff',
  input: NO_INPUT,
  run: ({ tables, caller }) => noteActivity(tables, caller.token),
});

export const signOut = command({
  access: 'staff',
  input: NO_INPUT,
  async run(context) {
    await deleteByKey(context.tables, 'sessions', context.caller.token ?? '');
    await audit(context, 'sign-out');
  },
});
