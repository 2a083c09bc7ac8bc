import * as v from 'valibot';
import type { Account } from '@/lib/domain/account/account';
import {
  consentEntries,
  hasConsented,
  toConsent,
  type Consent,
  type ConsentForm,
} from '@/lib/domain/account/consent';
import { Failure } from '@/lib/domain/failure';
import { now } from '@/lib/domain/time';
import { command, isShop, type Setup } from '../operation';

/** At registration. Only a hosted shop asks. */
export function takeConsent(setup: Setup, form: ConsentForm): Consent | undefined {
  return isShop(setup) ? toConsent(form, now()) : undefined;
}

/** Before a purchase or a listing. */
export function requireConsent(setup: Setup, account: Account): void {
  if (isShop(setup) && !hasConsented(account)) throw new Failure('consent-needed');
}

export const acceptTerms = command({
  access: 'member',
  input: v.strictObject(consentEntries),
  async run({ tables, actor }, form) {
    const consents = [...(actor.consents ?? []), toConsent(form, now())];
    if (!hasConsented(actor)) await tables.put('accounts', { ...actor, consents });
  },
});
