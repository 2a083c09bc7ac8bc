import { loginKey } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import type { Reader, Writer } from '@/lib/storage/browser/rows';
import type { Credentials } from '@/lib/storage/tables';
import { readAs, type Token } from '../actor';
import { checkSecret } from '../session/attempts';

export async function findCredentials(
  tables: Reader,
  login: string,
): Promise<Credentials | undefined> {
  const index = login.includes('@') ? 'emailKey' : 'usernameKey';
  const [credentials] = await tables.where('credentials', index, loginKey(login));
  return credentials;
}

/** On a shared phone, being signed in is not proof enough for changes that cannot be undone. */
export async function confirmPassword(token: Token, password: string): Promise<void> {
  const credentials = await readAs(token, (tables, { id }) => tables.get('credentials', id));
  const isRight =
    credentials && (await checkSecret(credentials.accountId, password, credentials.passwordHash));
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
