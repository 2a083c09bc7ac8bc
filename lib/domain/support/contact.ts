import { loginKey, type Account } from '../account/account';
import type { Instant } from '../time';

export const CONTACT_SUBJECTS = [
  'general',
  'support',
  'billing',
  'report',
  'partnership',
  'privacy',
  'other',
] as const;

export interface ContactMessage {
  id: string;
  /** Null for a guest. */
  accountId: string | null;
  name: string;
  email: string;
  subject: (typeof CONTACT_SUBJECTS)[number];
  message: string;
  status: 'open' | 'done';
  createdAt: Instant;
}

/** Also what was sent while signed out, from the account's address. */
export function isFrom(message: ContactMessage, account: Account): boolean {
  return message.accountId === account.id || loginKey(message.email) === loginKey(account.email);
}
