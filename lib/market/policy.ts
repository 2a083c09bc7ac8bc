import { DEFAULT_SECURITY, type SecuritySettings } from '@/lib/domain/admin/security';
import { Failure } from '@/lib/domain/failure';
import { MINUTE } from '@/lib/domain/time';
import type { Reader, Writer } from '@/lib/storage/browser/rows';
import type { Session } from '@/lib/storage/tables';

export async function readSecurity(tables: Reader): Promise<SecuritySettings> {
  return { ...DEFAULT_SECURITY, ...(await tables.get('settings', 'security')) };
}

export async function isIdle(tables: Reader, session: Session): Promise<boolean> {
  if (session.remembered) return false;
  const { sessionTimeout } = await readSecurity(tables);
  return Date.now() - Date.parse(session.lastActiveAt) >= sessionTimeout * MINUTE;
}

/** Counts one write against the rate limit. A command is one, however many rows it touches. */
export async function countWrite(tables: Writer, writerId: string): Promise<void> {
  const key = `write:${writerId}`;
  const [{ rateLimit }, throttle] = await Promise.all([
    readSecurity(tables),
    tables.get('throttles', key),
  ]);
  const at = Date.now();
  const times = throttle?.times.filter((time) => time > at - MINUTE && time <= at) ?? [];
  const freedAt = (times.at(-rateLimit) ?? -Infinity) + MINUTE;
  if (freedAt > at) throw new Failure('rate-limited', { count: Math.ceil((freedAt - at) / 1000) });
  await tables.put('throttles', { key, times: [...times, at] });
}
