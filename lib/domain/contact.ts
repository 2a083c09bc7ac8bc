import type { Instant } from './time';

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
