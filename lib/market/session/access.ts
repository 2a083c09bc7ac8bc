import type { Account } from '@/lib/domain/account/account';
import { Failure } from '@/lib/domain/failure';
import { pick } from '@/lib/domain/pick';
import {
  BUILT_IN_STAFF_ID,
  guestIdentity,
  isIdle,
  type Session,
  type Staff,
} from '@/lib/domain/session/session';
import { now } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import { isForStaff, type Access, type Actors, type Caller, type Setup } from '../operation';
import { readSecurity } from './policy';

/** Null when the token names no session, or one that has been idle too long. */
export async function findSession(tables: Reader, token: string | null): Promise<Session | null> {
  const session = token ? await tables.get('sessions', token) : undefined;
  return session && !(await hasRunOut(tables, session)) ? session : null;
}

/** Whether the token's session is still stored, but has been idle too long. */
export async function hasTimedOut(tables: Reader, token: string | null): Promise<boolean> {
  const session = token ? await tables.get('sessions', token) : undefined;
  return session !== undefined && hasRunOut(tables, session);
}

async function hasRunOut(tables: Reader, session: Session): Promise<boolean> {
  return !session.remembered && isIdle(session, (await readSecurity(tables)).sessionTimeout, now());
}

export async function findMember(tables: Reader, token: string | null): Promise<Account | null> {
  const session = await findSession(tables, token);
  const account =
    session?.role === 'member' ? await tables.get('accounts', session.holderId) : null;
  return account?.status === 'active' ? account : null;
}

export async function findStaff(
  tables: Reader,
  setup: Setup,
  token: string | null,
): Promise<Staff | null> {
  const session = await findSession(tables, token);
  return session?.role === 'staff' ? findStaffById(tables, setup, session.holderId) : null;
}

export async function findStaffById(
  tables: Reader,
  { samples }: Setup,
  id: string,
): Promise<Staff | null> {
  if (id === BUILT_IN_STAFF_ID)
    return samples && { id, username: samples.builtInStaff.username, role: 'owner' };
  const staff = await tables.get('staff', id);
  return staff ? pick(staff, 'id', 'username', 'role') : null;
}

/** Who the caller is at an access level, or a refusal. */
export async function admit(
  tables: Reader,
  setup: Setup,
  access: Access,
  { token, guestId }: Caller,
): Promise<Actors[Access]> {
  if (isForStaff(access)) {
    const staff = await findStaff(tables, setup, token);
    if (!staff) throw new Failure('not-admin');
    if (access === 'owner' && staff.role !== 'owner') throw new Failure('not-owner');
    return staff;
  }
  const account = await findMember(tables, token);
  if (access === 'anyone') return { id: account?.id ?? guestIdentity(guestId), account };
  if (!account) throw new Failure('signed-out');
  return account;
}
