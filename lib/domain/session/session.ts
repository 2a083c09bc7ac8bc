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

/** Only an owner reaches the settings, backups, money and staff. */
export const STAFF_ROLES = ['moderator', 'owner'] as const;

export interface Staff {
  id: string;
  username: string;
  role: (typeof STAFF_ROLES)[number];
}

export interface StaffAccount extends Staff {
  /** Null for someone who has been removed, whose name stays for the audit log. */
  passwordHash: string | null;
  /** `lastStep` is that of the latest code used, and null until there has been one. */
  authenticator?: { secret: string; lastStep: number | null };
  createdAt: Instant;
}

/** What a server offers for two-factor sign-in. */
export interface OneTimeCodes {
  /** `picture` is a QR code for an authenticator app, as an address. */
  enrol: (username: string) => { secret: string; picture: string };
  /** The half minute that the code belongs to, or null if it is wrong or too old. */
  stepOf: (secret: string, code: string) => number | null;
}

/** The staff member whose login is set when the site is built, rather than stored. */
export const BUILT_IN_STAFF_ID = 'built-in';

/** Stands in the audit log for whoever ran the server's command. */
export const COMMAND_LINE_ID = 'command-line';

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
