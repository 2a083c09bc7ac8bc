import * as v from 'valibot';
import { loginKey, type Account } from '../account/account';
import type { Instant } from '../time';
import { emailField, paragraphs, problem, requiredLine } from '../validation';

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

export const contactSchema = v.object({
  name: requiredLine('name-required'),
  email: emailField,
  subject: v.pipe(v.string(), v.picklist(CONTACT_SUBJECTS, problem('subject-required'))),
  message: v.pipe(paragraphs(), v.nonEmpty(problem('message-required'))),
});

export type ContactForm = v.InferInput<typeof contactSchema>;
