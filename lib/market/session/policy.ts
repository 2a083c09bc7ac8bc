import { DEFAULT_SECURITY, type SecuritySettings } from '@/lib/domain/admin/security';
import { overlay } from '@/lib/domain/overlay';
import { COMMAND_WINDOW, requireCommandAllowed } from '@/lib/domain/session/throttle';
import type { Reader, Writer } from '@/lib/storage/store';

export async function readSecurity(tables: Reader): Promise<SecuritySettings> {
  const stored = await tables.get('settings', 'security');
  return stored ? overlay(stored, DEFAULT_SECURITY) : DEFAULT_SECURITY;
}

/** Counts one command against the rate limit, however many rows it touches. */
export async function countCommand(tables: Writer, actorId: string): Promise<void> {
  const at = Date.now();
  const [{ rateLimit }, earlier] = await Promise.all([
    readSecurity(tables),
    tables.addToThrottle(`write:${actorId}`, at, COMMAND_WINDOW),
  ]);
  requireCommandAllowed(earlier, at, rateLimit);
}
