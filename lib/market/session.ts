import type { Account } from '@/lib/domain/account';
import { findActor, type Token } from './actor';
import { read, write } from './db/transaction';

/** The signed-in account, or null when the token names no living session. */
export function getAccount(token: Token): Promise<Account | null> {
  return read((tables) => findActor(tables, token));
}

/** Ends every session of the account, so that no tab goes on showing it. */
export function signOut(token: Token): Promise<void> {
  return write(async (tables) => {
    const session = token ? await tables.get('sessions', token) : undefined;
    if (session?.accountId) await tables.deleteWhere('sessions', 'accountId', session.accountId);
  });
}
