import * as v from 'valibot';
import { LIMITS } from '../limits';
import { optionalLine, paragraphs, problem, textField } from '../validation';
import type { Account } from './account';

/** `556677-8899` from any usual way of writing it, or null if the check digit is wrong. */
function parseOrganisationNumber(text: string): string | null {
  const digits = /^(?:16|19|20)?(\d{10})$/.exec(text.replace(/[\s\p{Pd}]/gu, ''))?.[1];
  if (!digits) return null;
  // Luhn's check: every other digit doubled, and the digits of the products added up.
  const products = [...digits].map((digit, index) => Number(digit) * (index % 2 === 0 ? 2 : 1));
  const total = products.reduce((sum, product) => sum + (product > 9 ? product - 9 : product), 0);
  return total % 10 === 0 ? `${digits.slice(0, 6)}-${digits.slice(6)}` : null;
}

export const profileSchema = v.pipe(
  v.strictObject({
    city: optionalLine,
    bio: paragraphs(LIMITS.bio, 'bio-long'),
    sellerType: v.picklist(['private', 'business']),
    businessName: optionalLine,
    organisationNumber: v.pipe(textField(), v.transform(parseOrganisationNumber)),
  }),
  v.forward(
    v.check(
      (form) => form.sellerType === 'private' || form.businessName !== '',
      problem('name-required'),
    ),
    ['businessName'],
  ),
  v.forward(
    v.check(
      (form) => form.sellerType === 'private' || form.organisationNumber !== null,
      problem('organisation-number-invalid'),
    ),
    ['organisationNumber'],
  ),
  v.transform(
    ({
      city,
      bio,
      sellerType,
      businessName: name,
      organisationNumber,
    }): Pick<Account, 'city' | 'bio' | 'business'> => ({
      city,
      bio,
      business:
        sellerType === 'business' && organisationNumber ? { name, organisationNumber } : null,
    }),
  ),
);
