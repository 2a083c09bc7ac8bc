import { MINUTE, type Instant } from '../time';

export type SessionRole = 'member' | 'staff';

export interface Session {
  token: string;
  role: SessionRole;
  /** The account's id, or the staff member's. */
  holderId: string;
  remembered: boolean;
  lastActiveAt: Instant;
}

export type NewSession = Pick<Session, 'token' | 'remembered'>;

export interface Staff {
  id: string;
  username: string;
  role: 'owner';
}

export interface StaffAccount extends Staff {
  passwordHash: string;
  createdAt: Instant;
}

/** The staff member whose login is set when the site is built, rather than stored. */
export const BUILT_IN_STAFF_ID = 'built-in';

/** How an account is found and proves itself. It is in no answer. */
export interface Credentials {
  accountId: string;
  emailKey: string;
  usernameKey: string;
  passwordHash: string | null;
  recoveryHash: string | null;
  /** Set until the member has said that they have saved a recovery code. */
  isOwedRecoveryCode: boolean;
  /** The day in Stockholm. It lies here so that it changes without anyone being told. */
  lastActiveOn?: string;
  /** Lets a link in a mail mute its topic, and nothing else. */
  unsubscribeKey?: string;
}

/** Stands where an account's id would. The prefix keeps a guest from passing for a member. */
export function guestIdentity(guestId: string): string {
  return `guest:${guestId}`;
}

export function isIdle(session: Session, timeoutMinutes: number, at: Instant): boolean {
  const idleFor = Date.parse(at) - Date.parse(session.lastActiveAt);
  return !session.remembered && idleFor >= timeoutMinutes * MINUTE;
}
