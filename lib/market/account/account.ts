import * as v from 'valibot';
import { hashPassword } from '@/lib/crypto/passwords';
import { newId } from '@/lib/crypto/web-crypto';
import { loginKey, type Account } from '@/lib/domain/account/account';
import { emailChangeSchema, passwordChangeSchema } from '@/lib/domain/account/account-forms';
import type { Language } from '@/lib/domain/discretion/preferences';
import { Failure } from '@/lib/domain/failure';
import { secretField } from '@/lib/domain/validation';
import type { Writer } from '@/lib/storage/store';
import { post, postFarewell } from '../mail/post';
import { command, NO_INPUT, query } from '../operation';
import { endSessions } from '../session/session-writes';
import { confirmPassword, findCredentials, updateCredentials } from './credentials';
import { eraseAccount } from './erasure';

export const getDashboard = query({
  access: 'member',
  input: NO_INPUT,
  run: ({ tables, actor }) => tables.readSellerFigures(actor.id),
  topics: ({ actor }) => [`selling:${actor.id}`, `orders:${actor.id}`, `payouts:${actor.id}`],
});

/** `confirmedIn` is the member's language, if they have shown that the address is theirs. */
export async function setEmail(
  tables: Writer,
  account: Account,
  email: string,
  confirmedIn?: Language,
): Promise<void> {
  const { mailing: before, ...rest } = account;
  const holder = await findCredentials(tables, email);
  if (holder && holder.accountId !== account.id) throw new Failure('email-taken');
  if (!holder) await postFarewell(tables, account, 'email-changed');
  // A new key, since the old address has links with the old one.
  await updateCredentials(tables, account.id, {
    emailKey: loginKey(email),
    unsubscribeKey: newId(),
  });
  const mailing = confirmedIn && { language: confirmedIn, muted: before?.muted ?? [] };
  await tables.put('accounts', { ...rest, email, mailing });
}

/** Where mail works, `account.requestEmailChange` takes its place. */
export const changeEmail = command({
  access: 'member',
  input: emailChangeSchema,
  async prepare(context, { currentPassword }) {
    if (context.setup.sendMail) throw new Failure('code-needed');
    await confirmPassword(context, currentPassword);
  },
  run: ({ tables, actor }, { email }) => setEmail(tables, actor, email),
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
    await post(tables, actor, { kind: 'password-changed' });
  },
});

export const deleteAccount = command({
  access: 'member',
  input: v.strictObject({ currentPassword: secretField }),
  isUncounted: true,
  prepare: (context, { currentPassword }) => confirmPassword(context, currentPassword),
  run: ({ tables, setup, actor }) => eraseAccount(tables, setup, actor),
});

export const endOtherSessions = command({
  access: 'member',
  input: NO_INPUT,
  run: ({ tables, actor, caller }) => endSessions(tables, actor.id, caller.token),
});
