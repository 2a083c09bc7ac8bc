import type { SessionRole } from '@/lib/domain/session/session';
import type { Topic } from '@/lib/domain/topic';
import type { Setup } from '@/lib/market/operation';
import { findMember, findStaff } from '@/lib/market/session/access';

/** The ids whose topics a caller may hear of. `staff` stands for the staff's own. */
export interface Audiences {
  member: string | null;
  staff: string | null;
}

/** Null for a role whose session is missing or has ended. */
export function findHolders(
  setup: Setup,
  tokens: Record<SessionRole, string | null>,
): Promise<Audiences> {
  const keyOf = (role: SessionRole): string | null => {
    const token = tokens[role];
    return token && setup.sessionKey(token);
  };
  return setup.store.read(async (tables) => ({
    member: (await findMember(tables, keyOf('member')))?.id ?? null,
    staff: (await findStaff(tables, setup, keyOf('staff')))?.id ?? null,
  }));
}

/** A page knows its guest only as `guest`, since the id comes from a cookie that it cannot read. */
export function forPage(topics: Topic[]): Topic[] {
  return topics.map((topic) => topic.replace(/:guest:.*/, ':guest') as Topic);
}

export async function findHolder(
  setup: Setup,
  role: SessionRole,
  token: string | null,
): Promise<string | null> {
  return token && (await findHolders(setup, { member: null, staff: null, [role]: token }))[role];
}
