import type { Account } from '@/lib/domain/account/account';
import { now } from '@/lib/domain/time';
import { read, write } from '@/lib/storage/browser/transaction';
import { findActor, findSession, type Token } from '../actor';
import { isIdle } from '../policy';

/** The signed-in account, or null when the token names no living session. */
export function getAccount(token: Token): Promise<Account | null> {
  return read((tables) => findActor(tables, token));
}

/** Ends every session of the account, so that no tab goes on showing it. */
export function signOut(token: Token): Promise<void> {
  return write(async (tables) => {
    const session = token ? await tables.get('sessions', token) : undefined;
    if (session) await tables.delete('sessions', session.token);
    if (session?.accountId) await tables.deleteWhere('sessions', 'accountId', session.accountId);
  });
}

/** Notes that the user is there. Nothing on screen depends on it, so the tabs are not told. */
export function touchSession(token: Token): Promise<void> {
  return write(
    async (tables) => {
      const session = await findSession(tables, token);
      if (session) await tables.put('sessions', { ...session, lastActiveAt: now() });
    },
    { isQuiet: true },
  );
}

export function hasTimedOut(token: string): Promise<boolean> {
  return read(async (tables) => {
    const session = await tables.get('sessions', token);
    return session !== undefined && isIdle(tables, session);
  });
}
