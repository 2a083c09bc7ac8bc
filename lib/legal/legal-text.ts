import type { Language } from '@/lib/domain/discretion/preferences';

/** What a part of a legal text can be made to depend on. */
export const CONDITIONS = [
  'operator',
  'hosted',
  'browser',
  'stripe',
  'mail',
  'gdpr',
  'ccpa',
  'pdpa',
  'lgpd',
] as const;

export type Condition = (typeof CONDITIONS)[number];

export interface LegalPart {
  html: string;
  /** Null for a part that is always shown. */
  when: Condition | null;
}

export type LegalText = Record<Language, LegalPart[]>;
