import type { Session } from '@/lib/domain/session/session';

/** Sessions that a full browser had no room for, by their tokens. They last until the page is left. */
export const unstoredSessions = new Map<unknown, Session>();
