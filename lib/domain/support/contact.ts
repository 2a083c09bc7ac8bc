import * as v from 'valibot';
import type { Language } from '../discretion/preferences';
import { languageField } from '../mail/code';
import { emailField, paragraphs, requiredLine } from '../text-fields';
import type { Instant } from '../time';
import { problem } from '../validation';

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
  language?: Language;
  /** Sent by mail. */
  answers?: { text: string; at: Instant; staffName: string }[];
  status: 'open' | 'done';
  createdAt: Instant;
}

export const contactSchema = v.strictObject({
  name: requiredLine('name-required'),
  email: emailField,
  language: languageField,
  subject: v.pipe(v.string(), v.picklist(CONTACT_SUBJECTS, problem('subject-required'))),
  message: v.pipe(paragraphs(), v.nonEmpty(problem('message-required'))),
});
