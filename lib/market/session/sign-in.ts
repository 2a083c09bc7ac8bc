import { hashPassword } from '@/lib/crypto/passwords';
import { newId } from '@/lib/crypto/web-crypto';
import { loginKey, newAccount } from '@/lib/domain/account/account';
import {
  loginSchema,
  registrationSchema,
  type LoginForm,
  type RegistrationForm,
} from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { now } from '@/lib/domain/time';
import { parseInput } from '@/lib/domain/validation';
import { accountId as sampleAccountId } from '@/lib/samples/people';
import { scriptedThread, WELCOME_SCRIPTS } from '@/lib/samples/threads';
import type { Writer } from '@/lib/storage/browser/rows';
import { read, write } from '@/lib/storage/browser/transaction';
import { findCredentials } from '../account/credentials';
import { adoptGuestCart } from '../cart/cart-merging';
import { checkSecret } from './attempts';

export interface NewSession {
  token: string;
  remembered: boolean;
}

export async function startSession(
  tables: Writer,
  accountId: string,
  remembered: boolean,
): Promise<NewSession> {
  const account = await tables.get('accounts', accountId);
  if (account?.status !== 'active')
    throw new Failure('suspended', { text: account?.suspensionReason });
  const token = newId();
  await tables.put('sessions', { token, accountId, remembered, lastActiveAt: now() });
  await adoptGuestCart(tables, accountId);
  return { token, remembered };
}

async function addSampleThreads(tables: Writer, newcomerId: string): Promise<void> {
  for (const script of WELCOME_SCRIPTS) {
    const isStillThere = await tables.get('accounts', sampleAccountId(script.with));
    if (isStillThere) await tables.putAll(scriptedThread(newcomerId, script, now(), newId));
  }
}

export async function register(form: RegistrationForm): Promise<NewSession> {
  const { email, username, password } = parseInput(registrationSchema, form);
  const passwordHash = await hashPassword(password);

  return write(async (tables) => {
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
    await addSampleThreads(tables, account.id);
    return startSession(tables, account.id, true);
  });
}

export async function signIn(form: LoginForm): Promise<NewSession> {
  const { emailOrUsername, password, rememberMe } = parseInput(loginSchema, form);
  const checked = await read((tables) => findCredentials(tables, emailOrUsername));
  const isRight = await checkSecret(
    checked?.accountId ?? 'unknown',
    password,
    checked?.passwordHash ?? null,
  );
  if (!checked || !isRight) throw new Failure('invalid-login');

  return write(async (tables) => {
    // The password may have changed in another tab while it was being checked.
    const current = await tables.get('credentials', checked.accountId);
    if (current?.passwordHash !== checked.passwordHash) throw new Failure('invalid-login');
    return startSession(tables, checked.accountId, rememberMe);
  });
}
