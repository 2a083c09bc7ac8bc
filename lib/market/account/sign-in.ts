import { hashPassword } from '@/lib/crypto/passwords';
import { newId } from '@/lib/crypto/web-crypto';
import { loginKey, newAccount } from '@/lib/domain/account/account';
import { loginSchema, registrationSchema } from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { guestIdentity, type NewSession } from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import { adoptGuestCart } from '../cart/cart-merging';
import { command, type Caller } from '../operation';
import { checkSecret } from '../session/attempts';
import { openSession } from '../session/session-writes';
import { findCredentials } from './credentials';

/** Also gives the account what its browser put in the cart as a guest. */
export async function startMemberSession(
  tables: Writer,
  caller: Caller,
  accountId: string,
  remembered: boolean,
): Promise<NewSession> {
  const account = await tables.get('accounts', accountId);
  if (account?.status !== 'active')
    throw new Failure('suspended', { text: account?.suspensionReason });
  await adoptGuestCart(tables, guestIdentity(caller.guestId), accountId);
  return openSession(tables, 'member', accountId, remembered);
}

export const register = command({
  access: 'anyone',
  input: registrationSchema,
  isUncounted: true,
  prepare: async ({ setup }, { password }) => ({
    passwordHash: await hashPassword(password),
    welcome: await setup.loadWelcome(),
  }),
  async run({ tables, caller }, { email, username }, { passwordHash, welcome }) {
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
    await welcome(tables, account.id);
    return startMemberSession(tables, caller, account.id, true);
  },
});

export const signIn = command({
  access: 'anyone',
  input: loginSchema,
  isUncounted: true,
  async prepare({ setup: { store } }, { emailOrUsername, password }) {
    const checked = await store.read((tables) => findCredentials(tables, emailOrUsername));
    const owner = checked?.accountId ?? 'unknown';
    const isRight = await checkSecret(store, owner, password, checked?.passwordHash ?? null);
    if (!checked || !isRight) throw new Failure('invalid-login');
    return checked;
  },
  async run({ tables, caller }, { rememberMe }, checked) {
    // The password may have changed in another tab while it was being checked.
    const current = await tables.get('credentials', checked.accountId);
    if (current?.passwordHash !== checked.passwordHash) throw new Failure('invalid-login');
    return startMemberSession(tables, caller, checked.accountId, rememberMe);
  },
});
