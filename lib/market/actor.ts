import type { Account } from '@/lib/domain/account';
import { Failure } from '@/lib/domain/failure';
import type { Reader, Writer } from './db/tables';
import { read, write } from './db/transaction';

/** Names a session, as a cookie would for a server. Null is a guest. */
export type Token = string | null;

export async function findActor(tables: Reader, token: Token): Promise<Account | null> {
  const session = token ? await tables.get('sessions', token) : undefined;
  const account = session?.accountId ? await tables.get('accounts', session.accountId) : undefined;
  return account?.status === 'active' ? account : null;
}

export async function requireActor(tables: Reader, token: Token): Promise<Account> {
  const actor = await findActor(tables, token);
  if (!actor) throw new Failure('signed-out');
  return actor;
}

export function readAs<Result>(
  token: Token,
  work: (tables: Reader, actor: Account) => Promise<Result>,
): Promise<Result> {
  return read(async (tables) => work(tables, await requireActor(tables, token)));
}

export function writeAs<Result>(
  token: Token,
  work: (tables: Writer, actor: Account) => Promise<Result>,
): Promise<Result> {
  return write(async (tables) => work(tables, await requireActor(tables, token)));
}

/** For writes that the screen makes by itself, such as read markers. */
export function upkeepAs<Result>(
  token: Token,
  work: (tables: Writer, actor: Account) => Promise<Result>,
): Promise<Result> {
  return write(async (tables) => work(tables, await requireActor(tables, token)));
}
