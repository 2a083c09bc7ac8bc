import * as v from 'valibot';
import { loginKey } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import { BUILT_IN_STAFF_ID } from '@/lib/domain/session/session';
import { secretField, textField } from '@/lib/domain/validation';
import { deleteByKey } from '@/lib/storage/helpers';
import { command, NO_INPUT, query } from '../operation';
import { findStaff, hasTimedOut } from '../session/access';
import { checkSecret } from '../session/attempts';
import { noteActivity, openSession } from '../session/session-writes';
import { audit } from './audit';

export const signIn = command({
  access: 'anyone',
  input: v.strictObject({ username: textField(), password: secretField }),
  isUncounted: true,
  async prepare({ setup: { store, builtInStaff } }, { username, password }) {
    if (username.trim() === '' || password === '') throw new Failure('invalid-credentials');
    const isRightName = loginKey(username) === loginKey(builtInStaff.username);
    const hash = isRightName ? builtInStaff.passwordHash : null;
    if (!(await checkSecret(store, 'admin', password, hash)))
      throw new Failure('invalid-credentials');
    return { id: BUILT_IN_STAFF_ID };
  },
  async run({ tables }, _, actor) {
    await audit({ tables, actor }, 'sign-in');
    return openSession(tables, 'staff', actor.id, false);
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
