import * as v from 'valibot';
import { hashPassword } from '@/lib/crypto/passwords';
import { loginKey } from '@/lib/domain/account/account';
import { passwordChangeSchema } from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { emailField } from '@/lib/domain/text-fields';
import { secretField } from '@/lib/domain/validation';
import { command, NO_INPUT, query } from '../operation';
import { endSessions } from '../session/session-writes';
import { confirmPassword, findCredentials, updateCredentials } from './credentials';
import { eraseAccount } from './erasure';

export const getDashboard = query({
  access: 'member',
  input: NO_INPUT,
  run: ({ tables, actor }) => tables.readSellerFigures(actor.id),
  topics: ({ actor }) => [`selling:${actor.id}`, `orders:${actor.id}`],
});

export const changeEmail = command({
  access: 'member',
  input: v.strictObject({ email: emailField, currentPassword: secretField }),
  prepare: (context, { currentPassword }) => confirmPassword(context, currentPassword),
  async run({ tables, actor }, { email }) {
    const holder = await findCredentials(tables, email);
    if (holder && holder.accountId !== actor.id) throw new Failure('email-taken');
    await updateCredentials(tables, actor.id, { emailKey: loginKey(email) });
    await tables.put('accounts', { ...actor, email });
  },
});

/** Also ends the account's other sessions. */
export const changePassword = command({
  access: 'member',
  input: passwordChangeSchema,
  async prepare(context, { currentPassword, password }) {
    await confirmPassword(context, currentPassword);
    return hashPassword(password);
  },
  async run({ tables, actor, caller }, _, passwordHash) {
    await updateCredentials(tables, actor.id, { passwordHash });
    await endSessions(tables, actor.id, caller.token);
  },
});

export const deleteAccount = command({
  access: 'member',
  input: v.strictObject({ currentPassword: secretField }),
  isUncounted: true,
  prepare: (context, { currentPassword }) => confirmPassword(context, currentPassword),
  run: ({ tables, actor }) => eraseAccount(tables, actor),
});

export const endOtherSessions = command({
  access: 'member',
  input: NO_INPUT,
  run: ({ tables, actor, caller }) => endSessions(tables, actor.id, caller.token),
});
