import { hashPassword } from '@/lib/crypto/passwords';
import { loginKey } from '@/lib/domain/account/account';
import { passwordChangeSchema, type PasswordChangeForm } from '@/lib/domain/account/account-forms';
import { Failure } from '@/lib/domain/failure';
import { emailField, parseInput } from '@/lib/domain/validation';
import { upkeepAs, writeAs, type Token } from '../actor';
import { confirmPassword, findCredentials, updateCredentials } from './credentials';
import { eraseAccount } from './erasure';

export async function changeEmail(token: Token, typed: string, password: string): Promise<void> {
  const email = parseInput(emailField, typed);
  await confirmPassword(token, password);
  await writeAs(token, async (tables, account) => {
    const holder = await findCredentials(tables, email);
    if (holder && holder.accountId !== account.id) throw new Failure('email-taken');
    await updateCredentials(tables, account.id, { emailKey: loginKey(email) });
    await tables.put('accounts', { ...account, email });
  });
}

/** Also ends the account's other sessions. */
export async function changePassword(token: Token, form: PasswordChangeForm): Promise<void> {
  const { currentPassword, password } = parseInput(passwordChangeSchema, form);
  await confirmPassword(token, currentPassword);
  const passwordHash = await hashPassword(password);
  await writeAs(token, async (tables, { id }) => {
    await updateCredentials(tables, id, { passwordHash });
    for (const session of await tables.where('sessions', 'accountId', id)) {
      if (session.token !== token) await tables.delete('sessions', session.token);
    }
  });
}

export async function deleteAccount(token: Token, password: string): Promise<void> {
  await confirmPassword(token, password);
  await upkeepAs(token, eraseAccount);
}
