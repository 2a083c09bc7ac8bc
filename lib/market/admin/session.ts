import * as v from 'valibot';
import { loginKey } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import { BUILT_IN_STAFF_ID, type StaffAccount } from '@/lib/domain/session/session';
import { secretField, textField } from '@/lib/domain/validation';
import { deleteByKey } from '@/lib/storage/helpers';
import type { Reader } from '@/lib/storage/store';
import { command, NO_INPUT, query, type Context, type Setup } from '../operation';
import { findStaff, hasTimedOut } from '../session/access';
import { attemptsKey, checkSecret } from '../session/attempts';
import { checkOneTimeCode } from '../session/one-time-code';
import { noteActivity, openSession } from '../session/session-writes';
import { audit } from './audit';

type Login = Pick<StaffAccount, 'id' | 'username' | 'passwordHash'>;

/** Named staff come before the built-in login. */
async function findLogin(
  tables: Reader,
  { samples }: Setup,
  username: string,
): Promise<Login | undefined> {
  const [named] = await tables.find('staff', 'usernameKey', [loginKey(username)]);
  const isBuiltIn = samples && loginKey(username) === loginKey(samples.builtInStaff.username);
  return named ?? (isBuiltIn ? { id: BUILT_IN_STAFF_ID, ...samples.builtInStaff } : undefined);
}

const loginEntries = { username: textField(), password: secretField };

async function checkLogin(
  { setup, caller }: Pick<Context<'anyone', Reader>, 'setup' | 'caller'>,
  { username, password }: { username: string; password: string },
): Promise<Login> {
  if (username.trim() === '' || password === '') throw new Failure('invalid-credentials');
  const login = await setup.store.read((tables) => findLogin(tables, setup, username));
  const key = await attemptsKey('staff', username, caller);
  const isRight = await checkSecret(setup.store, key, password, login?.passwordHash ?? null);
  if (!login || !isRight) throw new Failure('invalid-credentials');
  return login;
}

export const signIn = command({
  access: 'anyone',
  worksWhenFull: true,
  input: v.strictObject({ ...loginEntries, code: v.optional(textField(), '') }),
  isUncounted: true,
  async prepare(context, input) {
    const login = await checkLogin(context, input);
    await checkOneTimeCode(context.setup, login.id, input.code);
    return login;
  },
  async run(context, _, actor) {
    // They may have been removed while the password was being checked.
    const current = await findLogin(context.tables, context.setup, actor.username);
    if (current?.passwordHash !== actor.passwordHash) throw new Failure('invalid-credentials');
    await audit({ tables: context.tables, actor }, 'sign-in');
    return openSession(context, 'staff', actor.id, false);
  },
});

/** For a sign-in that was refused with `enrolment-needed`. The first code that is used confirms it. */
export const enrol = command({
  access: 'anyone',
  input: v.strictObject(loginEntries),
  isUncounted: true,
  async prepare(context, input) {
    const { id, username } = await checkLogin(context, input);
    return { id, enrolment: context.setup.oneTimeCodes?.enrol(username) };
  },
  async run({ tables }, _, { id, enrolment }) {
    const staff = await tables.get('staff', id);
    if (!staff || !enrolment || staff.authenticator?.lastStep) throw new Failure('not-yours');
    await tables.put('staff', {
      ...staff,
      authenticator: { secret: enrolment.secret, lastStep: null },
    });
    return enrolment;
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
