import { loginKey } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import type { Credentials } from '@/lib/domain/session/session';
import type { Reader, Writer } from '@/lib/storage/store';
import type { Context } from '../operation';
import { attemptsKey, checkSecret } from '../session/attempts';

export async function findCredentials(
  tables: Reader,
  login: string,
): Promise<Credentials | undefined> {
  const index = login.includes('@') ? 'emailKey' : 'usernameKey';
  const [credentials] = await tables.find('credentials', index, [loginKey(login)]);
  return credentials;
}

/** For a command's `prepare`. */
export async function checkLogin(
  { setup: { store }, caller }: Pick<Context<'anyone', Reader>, 'setup' | 'caller'>,
  { emailOrUsername, password }: { emailOrUsername: string; password: string },
): Promise<Credentials> {
  const checked = await store.read((tables) => findCredentials(tables, emailOrUsername));
  const key = await attemptsKey('member', emailOrUsername, caller);
  const isRight = await checkSecret(store, key, password, checked?.passwordHash ?? null);
  if (!checked || !isRight) throw new Failure('invalid-login');
  return checked;
}

/** On a shared phone, being signed in is not proof enough for changes that cannot be undone. */
export async function confirmPassword(
  {
    setup: { store },
    actor,
    caller,
  }: Pick<Context<'member', Reader>, 'setup' | 'actor' | 'caller'>,
  password: string,
): Promise<void> {
  const credentials = await store.read((tables) => tables.get('credentials', actor.id));
  // By session, since whoever holds one could clear the browser's other marks.
  const key = await attemptsKey('confirm', actor.id, { ...caller, source: caller.token ?? '' });
  const isRight = await checkSecret(store, key, password, credentials?.passwordHash ?? null);
  if (!isRight) throw new Failure('wrong-password');
}

export async function updateCredentials(
  tables: Writer,
  accountId: string,
  change: Partial<Credentials>,
): Promise<void> {
  const credentials = await tables.get('credentials', accountId);
  if (!credentials) throw new Failure('signed-out');
  await tables.put('credentials', { ...credentials, ...change });
}
