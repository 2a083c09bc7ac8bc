import * as v from 'valibot';
import { DEFAULT_LANGUAGE } from '@/lib/settings';
import { loginKey } from '../account/account';
import type { Consent } from '../account/consent';
import { LANGUAGES } from '../discretion/preferences';

import { DAY, HOUR, type Instant } from '../time';
import { idField, problem, textField } from '../validation';
import type { Recipient } from './letter';

export const CODE_MINUTES = 15;
export const CODE_GUESSES = 5;

/** What typing the code does. */
export type CodeClaim =
  | { purpose: 'register'; username: string; passwordHash: string; consent?: Consent }
  | { purpose: 'change-email' | 'reset-password'; accountId: string };

/** Six digits that were mailed to an address. Only the browser that asked holds the ticket. */
export interface MailedCode {
  ticket: string;
  /** What its letters are counted under. */
  counter: string;
  /** Null when no letter is sent. */
  to: Recipient | null;
  claim: CodeClaim | null;
  /** As text, since a hash of six digits hides nothing. Null without a claim, so no guess is right. */
  code: string | null;
  guessesLeft: number;
  expiresAt: Instant;
}

export const languageField = v.optional(v.picklist(LANGUAGES), DEFAULT_LANGUAGE);

export function digitsOfCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s\p{Pd}.]/gu, '');
}

export const codeEntries = {
  ticket: idField,
  code: v.pipe(
    textField(problem('code-invalid')),
    v.transform(digitsOfCode),
    v.regex(/^\d{6}$/, problem('code-invalid')),
  ),
};

export function newCode(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return String(random % 1e6).padStart(6, '0');
}

/** Many spellings reach one mailbox: `a.b+1@x` is often `ab@x`, and a host has several. */
export function mailboxOf(email: string): string {
  const [name = '', host = ''] = loginKey(email.normalize('NFKC')).split('@');
  const url = `http://${host}`;
  return `${name.replace(/\+.*|\./g, '')}@${URL.canParse(url) ? new URL(url).hostname : host}`;
}

const CODES_ALLOWED = [
  { most: 5, within: HOUR },
  { most: 10, within: DAY },
];

/** `earlier` is when codes were sent, oldest first. */
export function isCodeAllowed(earlier: number[], at: number): boolean {
  return CODES_ALLOWED.every(({ most, within }) => (earlier.at(-most) ?? -Infinity) + within <= at);
}
