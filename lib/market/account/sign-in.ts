import { hashPassword } from '@/lib/crypto/passwords';
import { newId } from '@/lib/crypto/web-crypto';
import { loginKey, newAccount } from '@/lib/domain/account/account';
import { loginSchema, registrationSchema } from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { guestIdentity, type NewSession } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { adoptGuestCart } from '../cart/cart-merging';
import { command, type Context } from '../operation';
import { attemptsKey, checkSecret } from '../session/attempts';
import { openSession } from '../session/session-writes';
import { findCredentials } from './credentials';

/** Also gives the account what its browser put in the cart as a guest. */
export async function startMemberSession(
  context: Context<'anyone', Writer>,
  accountId: string,
  remembered: boolean,
): Promise<NewSession> {
  const { tables, caller } = context;
  const account = await tables.get('accounts', accountId);
  if (account?.status !== 'active')
    throw new Failure('suspended', { text: account?.suspensionReason });
  await adoptGuestCart(tables, guestIdentity(caller.guestId), accountId);
  return openSession(context, 'member', accountId, remembered);
}

export const register = command({
  access: 'anyone',
  input: registrationSchema,
  isUncounted: true,
  prepare: async ({ setup }, { password }) => ({
    passwordHash: await hashPassword(password),
    welcome: await setup.samples?.loadWelcome(),
  }),
  async run(context, { email, username }, { passwordHash, welcome }) {
    const { tables } = context;
    if (await findCredentials(tables, email)) throw new Failure('email-taken');
    if (await findCredentials(tables, username)) throw new Failure('username-taken');
    const account = newAccount({ id: newId(), email, username, createdAt: now() });
    await tables.put('accounts', account);
    await tables.put('credentials', {
      accountId: account.id,
      emailKey: loginKey(email),
      usernameKey: loginKey(username),
      passwordHash,
      recoveryHash: null,
      isOwedRecoveryCode: true,
    });
    await welcome?.(tables, account.id);
    return startMemberSession(context, account.id, true);
  },
});

export const signIn = command({
  access: 'anyone',
  input: loginSchema,
  worksWhenFull: true,
  isUncounted: true,
  async prepare({ setup: { store }, caller }, { emailOrUsername, password }) {
    const checked = await store.read((tables) => findCredentials(tables, emailOrUsername));
    const key = await attemptsKey('member', emailOrUsername, caller);
    const isRight = await checkSecret(store, key, password, checked?.passwordHash ?? null);
    if (!checked || !isRight) throw new Failure('invalid-login');
    return checked;
  },
  async run(context, { rememberMe }, checked) {
    // The password may have changed in another tab while it was being checked.
    const current = await context.tables.get('credentials', checked.accountId);
    if (current?.passwordHash !== checked.passwordHash) throw new Failure('invalid-login');
    return startMemberSession(context, checked.accountId, rememberMe);
  },
});
