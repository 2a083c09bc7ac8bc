import { newId } from '@/lib/crypto/web-crypto';
import type { NewSession, SessionRole } from '@/lib/domain/session/session';
import { now, stockholmDay } from '@/lib/domain/time';
import type { Writer } from '@/lib/storage/store';
import type { Setup } from '../operation';
import { findSession } from './access';

/** Only the day is kept, for "Active recently". */
async function noteActiveDay(tables: Writer, accountId: string): Promise<void> {
  const [credentials, lastActiveOn] = [
    await tables.get('credentials', accountId),
    stockholmDay(now()),
  ];
  if (credentials && credentials.lastActiveOn !== lastActiveOn)
    await tables.put('credentials', { ...credentials, lastActiveOn });
}

export async function openSession(
  { tables, setup }: { tables: Writer; setup: Setup },
  role: SessionRole,
  holderId: string,
  remembered: boolean,
): Promise<NewSession> {
  const token = newId();
  await tables.put('sessions', {
    token: setup.sessionKey(token),
    role,
    holderId,
    remembered,
    lastActiveAt: now(),
  });
  await noteActiveDay(tables, holderId);
  return { token, remembered };
}

export async function noteActivity(tables: Writer, token: string | null): Promise<void> {
  const session = await findSession(tables, token);
  if (!session) return;
  await tables.put('sessions', { ...session, lastActiveAt: now() });
  await noteActiveDay(tables, session.holderId);
}

export async function endSessions(
  tables: Writer,
  holderId: string,
  except?: string | null,
): Promise<void> {
  const sessions = await tables.find('sessions', 'holderId', [holderId]);
  await tables.delete(
    'sessions',
    sessions.filter(({ token }) => token !== except),
  );
}
