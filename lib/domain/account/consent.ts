import * as v from 'valibot';
import { TERMS_VERSION } from '@/lib/settings';
import { Failure } from '../failure';
import type { Instant } from '../time';
import { problem } from '../validation';

/** What a member of a hosted shop has agreed to, and when. */
export interface Consent {
  version: string;
  at: Instant;
  acceptsTerms: true;
  isAdult: true;
  /** To the handling of purchases and sales that can reveal someone's sex life. */
  consentsToData: true;
}

/** `acceptsTerms` is the box that also confirms being 18. */
export const consentEntries = {
  acceptsTerms: v.optional(v.boolean(), false),
  consentsToData: v.optional(v.boolean(), false),
};

export type ConsentForm = Record<keyof typeof consentEntries, boolean>;

export function toConsent({ acceptsTerms, consentsToData }: ConsentForm, at: Instant): Consent {
  if (!acceptsTerms)
    throw new Failure('invalid-input', {
      field: 'acceptsTerms',
      problem: problem('terms-required'),
    });
  if (!consentsToData)
    throw new Failure('invalid-input', {
      field: 'consentsToData',
      problem: problem('consent-required'),
    });
  return { version: TERMS_VERSION, at, acceptsTerms, isAdult: true, consentsToData };
}

export function hasConsented({ consents = [] }: { consents?: Consent[] }): boolean {
  return consents.some(({ version }) => version === TERMS_VERSION);
}
