import type { Account } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import type { Reader, Writer } from '@/lib/storage/browser/rows';
import { read, write } from '@/lib/storage/browser/transaction';
import type { Session } from '@/lib/storage/tables';
import { countWrite, isIdle } from './policy';

/** Names a session, as a cookie would for a server. Null is a guest. */
export type Token = string | null;

/** Stands in for an account's id for whoever in this browser is not signed in. */
export const GUEST = 'guest';

export async function findSession(tables: Reader, token: Token): Promise<Session | null> {
  const session = token ? await tables.get('sessions', token) : undefined;
  return session && !(await isIdle(tables, session)) ? session : null;
}

export async function findActor(tables: Reader, token: Token): Promise<Account | null> {
  const session = await findSession(tables, token);
  const account = session?.accountId ? await tables.get('accounts', session.accountId) : undefined;
  return account?.status === 'active' ? account : null;
}

async function requireActor(tables: Reader, token: Token): Promise<Account> {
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

/** For writes that the rate limit must not stop, such as read markers. */
export function upkeepAs<Result>(
  token: Token,
  work: (tables: Writer, actor: Account) => Promise<Result>,
): Promise<Result> {
  return write(async (tables) => work(tables, await requireActor(tables, token)));
}

export function writeAs<Result>(
  token: Token,
  work: (tables: Writer, actor: Account) => Promise<Result>,
): Promise<Result> {
  return upkeepAs(token, async (tables, actor) => {
    await countWrite(tables, actor.id);
    return work(tables, actor);
  });
}

/** For commands that are open to guests too. `work` gets the account's id, or `GUEST`. */
export function writeAsAnyone<Result>(
  token: Token,
  work: (tables: Writer, visitorId: string) => Promise<Result>,
): Promise<Result> {
  if (token) return writeAs(token, (tables, actor) => work(tables, actor.id));
  return write(async (tables) => {
    await countWrite(tables, GUEST);
    return work(tables, GUEST);
  });
}
