import { loginKey } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import type { Credentials } from '@/lib/domain/session/session';
import type { Reader, Store, Writer } from '@/lib/storage/store';
import { checkSecret } from '../session/attempts';

export async function findCredentials(
  tables: Reader,
  login: string,
): Promise<Credentials | undefined> {
  const index = login.includes('@') ? 'emailKey' : 'usernameKey';
  const [credentials] = await tables.find('credentials', index, [loginKey(login)]);
  return credentials;
}

/** On a shared phone, being signed in is not proof enough for changes that cannot be undone. */
export async function confirmPassword(
  store: Store,
  accountId: string,
  password: string,
): Promise<void> {
  const credentials = await store.read((tables) => tables.get('credentials', accountId));
  const isRight = await checkSecret(store, accountId, password, credentials?.passwordHash ?? null);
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
