import { newId } from '@/lib/crypto/web-crypto';
import { loginKey } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import { DEMO_ADMIN } from '@/lib/domain/session/demo-accounts';
import { now } from '@/lib/domain/time';
import { ADMIN_PASSWORD_HASH, ADMIN_USERNAME } from '@/lib/settings';
import { read, write } from '@/lib/storage/browser/transaction';
import type { Token } from '../actor';
import { checkSecret } from '../session/attempts';
import { audit, isAdmin, writeAsAdmin } from './guard';

const DEMO_PASSWORD_HASH =
  'pbkdf2-sha256:600000:47fb1b41fb54952c9075858d3e19d3ab:f44d554f236623ee98ffe55772aeec600945b6907527d6c7dff1976d6565b5f9';

export async function signInAsAdmin(username: string, password: string): Promise<string> {
  if (username.trim() === '' || password === '') throw new Failure('invalid-credentials');
  const isRightName = loginKey(username) === loginKey(ADMIN_USERNAME || DEMO_ADMIN.username);
  const hash = isRightName ? ADMIN_PASSWORD_HASH || DEMO_PASSWORD_HASH : null;
  if (!(await checkSecret('admin', password, hash))) throw new Failure('invalid-credentials');

  return write(async (tables) => {
    const token = newId();
    await tables.put('sessions', {
      token,
      accountId: null,
      remembered: false,
      lastActiveAt: now(),
    });
    await audit(tables, 'sign-in');
    return token;
  });
}

export function hasAdminSession(token: Token): Promise<boolean> {
  return read((tables) => isAdmin(tables, token));
}

export function signOutAsAdmin(token: Token): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    await tables.delete('sessions', token ?? '');
    await audit(tables, 'sign-out');
  });
}
