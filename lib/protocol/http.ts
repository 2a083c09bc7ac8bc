import type { PhotoFiles } from '@/lib/domain/photos/picture';
import type { SessionRole } from '@/lib/domain/session/session';
import { DAY } from '@/lib/domain/time';

// What the hosted screens and the server agree on. docs/api.md describes it for programs.

/** Names the session that a tab believes it has, so that it never acts as whoever signed in since. */
export const SESSION_HEADER = 'sammet-session';
export const NO_SESSION = 'none';

/** A command that is sent again with the same key is answered again, and not done again. */
export const KEY_HEADER = 'idempotency-key';

/** Marks an answer that is a file. */
export const FILE_HEADER = 'sammet-file';

/** A browser can hold a session of each role. The staff's is the one for the `admin` area. */
export function roleFor(operation: string): SessionRole {
  return /^(admin|moderation)\./.test(operation) ? 'staff' : 'member';
}

/** How often a quiet stream is sent an empty list, so that both ends know that it lives. */
export const HEARTBEAT = 25_000;

/**
 * A page cannot delete its session's cookie, and the server may be out of reach. So the page sets
 * this one, and whichever request comes next ends the sessions. `forget` drops the guest too.
 */
export const LEAVING_COOKIE = 'sammet_leaving';
export type Leaving = 'sign-out' | 'forget';

export function leavingCookie(how: Leaving): string {
  return `${LEAVING_COOKIE}=${how}; path=/; max-age=${(365 * DAY) / 1000}; samesite=lax`;
}

export function photoPath(id: string, size: keyof PhotoFiles): string {
  return `/api/photos/${id}/${size}`;
}
