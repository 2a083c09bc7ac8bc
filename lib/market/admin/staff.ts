import * as v from 'valibot';
import { hashPassword } from '@/lib/crypto/passwords';
import { newId } from '@/lib/crypto/web-crypto';
import { loginKey } from '@/lib/domain/account/account';
import {
  newPasswordField,
  passwordChangeSchema,
  usernameField,
} from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { pick } from '@/lib/domain/pick';
import {
  COMMAND_LINE_ID,
  STAFF_ROLES,
  type Staff,
  type StaffAccount,
} from '@/lib/domain/session/session';
import { newestFirst, now } from '@/lib/domain/time';
import { idField, parseInput } from '@/lib/domain/validation';
import { readWhole } from '@/lib/storage/helpers';
import type { Store, Writer } from '@/lib/storage/store';
import { command, NO_INPUT, query } from '../operation';
import { attemptsKey, checkSecret } from '../session/attempts';
import { endSessions } from '../session/session-writes';
import { audit, type Acting } from './audit';

const loginSchema = v.strictObject({ username: usernameField, password: newPasswordField });
const roleField = v.picklist(STAFF_ROLES);

/** Someone who was removed comes back under their old id. */
async function putNewStaff(
  tables: Writer,
  given: Omit<Staff, 'id'> & { passwordHash: string },
): Promise<string> {
  const [earlier] = await tables.find('staff', 'usernameKey', [loginKey(given.username)]);
  if (earlier?.passwordHash) throw new Failure('username-taken');
  const id = earlier?.id ?? newId();
  await tables.put('staff', { ...given, id, createdAt: now() });
  return id;
}

/** Also forgets their authenticator, and signs them out. */
async function replaceLogin(
  tables: Writer,
  { authenticator, ...staff }: StaffAccount,
  passwordHash: string | null,
): Promise<void> {
  await tables.put('staff', { ...staff, passwordHash });
  await endSessions(tables, staff.id);
}

/** Not an operation: it is for whoever can run the server's command. `reset` is the way back in. */
export async function setUpFromCommandLine(
  store: Store,
  action: 'add' | 'reset',
  given: { username: string; password: string },
): Promise<void> {
  const { username, password } = parseInput(loginSchema, given);
  const passwordHash = await hashPassword(password);
  await store.write(async (tables) => {
    if (action === 'add') await putNewStaff(tables, { username, role: 'owner', passwordHash });
    const [staff] = await tables.find('staff', 'usernameKey', [loginKey(username)]);
    if (!staff?.passwordHash) throw new Failure('gone');
    if (action === 'reset') await replaceLogin(tables, staff, passwordHash);
    await audit({ tables, actor: { id: COMMAND_LINE_ID } }, `${action}-staff`, {
      referenceId: staff.id,
    });
  });
}

/** Nobody changes their own standing, so there is always an owner left. */
async function requireColleague({ tables, actor }: Acting, id: string): Promise<StaffAccount> {
  if (id === actor.id) throw new Failure('own-role');
  const staff = await tables.get('staff', id);
  if (!staff?.passwordHash) throw new Failure('gone');
  return staff;
}

export const listStaff = query({
  access: 'owner',
  input: NO_INPUT,
  run: async ({ tables }) =>
    (await readWhole(tables, 'staff'))
      .filter(({ passwordHash }) => passwordHash)
      .sort(newestFirst)
      .map((staff) => ({
        ...pick(staff, 'id', 'username', 'role', 'createdAt'),
        hasAuthenticator: Boolean(staff.authenticator?.lastStep),
      })),
  topics: () => ['staff:team'],
});

export const addStaff = command({
  access: 'owner',
  input: v.strictObject({ ...loginSchema.entries, role: roleField }),
  async prepare({ setup }, { username, password }) {
    // Named staff come before the built-in login, and would shut it out.
    if (loginKey(username) === loginKey(setup.samples?.builtInStaff.username ?? ''))
      throw new Failure('username-taken');
    return hashPassword(password);
  },
  async run(context, { username, role }, passwordHash) {
    const referenceId = await putNewStaff(context.tables, { username, role, passwordHash });
    await audit(context, 'add-staff', {
      referenceId,
      changes: [{ name: 'role', from: '', to: role }],
    });
  },
});

export const setStaffRole = command({
  access: 'owner',
  input: v.strictObject({ staffId: idField, role: roleField }),
  async run(context, { staffId, role }) {
    const staff = await requireColleague(context, staffId);
    if (staff.role === role) return;
    await context.tables.put('staff', { ...staff, role });
    const changes = [{ name: 'role', from: staff.role, to: role }];
    await audit(context, 'change-staff', { referenceId: staffId, changes });
  },
});

export const resetStaff = command({
  access: 'owner',
  input: v.strictObject({ staffId: idField, password: newPasswordField }),
  prepare: (_, { password }) => hashPassword(password),
  async run(context, { staffId }, passwordHash) {
    await replaceLogin(context.tables, await requireColleague(context, staffId), passwordHash);
    await audit(context, 'reset-staff', { referenceId: staffId });
  },
});

export const removeStaff = command({
  access: 'owner',
  input: v.strictObject({ staffId: idField }),
  async run(context, { staffId }) {
    await replaceLogin(context.tables, await requireColleague(context, staffId), null);
    await audit(context, 'remove-staff', { referenceId: staffId });
  },
});

/** One's own. The built-in login's is set when the site is built. */
export const changePassword = command({
  access: 'staff',
  input: passwordChangeSchema,
  async prepare({ setup: { store }, actor, caller }, { currentPassword, password }) {
    const staff = await store.read((tables) => tables.get('staff', actor.id));
    const key = await attemptsKey('confirm', actor.id, caller);
    if (!(await checkSecret(store, key, currentPassword, staff?.passwordHash ?? null)))
      throw new Failure('wrong-password');
    return hashPassword(password);
  },
  async run(context, _, passwordHash) {
    const { tables, actor, caller } = context;
    const staff = await tables.get('staff', actor.id);
    if (staff) await tables.put('staff', { ...staff, passwordHash });
    await endSessions(tables, actor.id, caller.token);
    await audit(context, 'change-password');
  },
});
