import * as v from 'valibot';
import { LIMITS } from '../limits';
import { pick } from '../pick';
import { countCharacters, tidyLine, visibleText } from '../text';
import { emailField, optionalLine, paragraphs } from '../text-fields';
import { problem, textField } from '../validation';
import { NO_CONTACT, sellerType, type Account } from './account';
import { isReservedShopName } from './account-forms';

/** `556677-8899` from any usual way of writing it, or null if there can be no such number. */
function parseOrganisationNumber(text: string): string | null {
  const digits = /^(?:16|19|20)?(?!0{6})(\d{10})$/.exec(
    visibleText(text).replace(/[\s\p{Pd}]/gu, ''),
  )?.[1];
  if (!digits) return null;
  // Luhn's check: every other digit doubled, and the digits of the products added up.
  const products = [...digits].map((digit, index) => Number(digit) * (index % 2 === 0 ? 2 : 1));
  const total = products.reduce((sum, product) => sum + (product > 9 ? product - 9 : product), 0);
  return total % 10 === 0 ? `${digits.slice(0, 6)}-${digits.slice(6)}` : null;
}

/** A sole trader's organisation number is their personal identity number, which has a month where a company has 20 or more. */
export function isPersonalNumber(text: string): boolean {
  return /^\d\d(0[1-9]|1[0-2])/.test(parseOrganisationNumber(text) ?? '');
}

/** Only the shape of the form. */
export const typedProfileSchema = v.strictObject({
  shopName: v.optional(textField(problem('shop-name-long')), ''),
  city: textField(problem('too-long')),
  bio: textField(problem('bio-long')),
  sellerType: v.picklist(['private', 'business']),
  businessName: textField(problem('too-long')),
  organisationNumber: textField(),
  businessAddress: v.optional(textField(problem('too-long')), ''),
  businessPhone: v.optional(textField(), ''),
  businessEmail: v.optional(textField(), ''),
  paysReturns: v.optional(v.boolean(), false),
  isFindable: v.optional(v.boolean(), false),
  /** The member has been warned, and agrees. */
  publishesPersonalNumber: v.optional(v.boolean(), false),
});

export type ProfileForm = v.InferOutput<typeof typedProfileSchema>;

export function toProfileForm(account: Account): ProfileForm {
  const { name: businessName = '', organisationNumber = '' } = account.business ?? {};
  const { address, phone, email, paysReturns } = account.business ?? NO_CONTACT;
  return {
    ...{ businessAddress: address, businessPhone: phone, businessEmail: email, paysReturns },
    shopName: account.shopName,
    city: account.city,
    bio: account.bio,
    sellerType: sellerType(account),
    isFindable: account.isFindable ?? false,
    businessName,
    organisationNumber,
    publishesPersonalNumber: isPersonalNumber(organisationNumber),
  };
}

const isPrivate = (form: ProfileForm): boolean => form.sellerType === 'private';

/** Digits with the usual signs between them, in Sweden or abroad. */
const isPhoneNumber = (text: string): boolean =>
  /^\+?\d{6,15}$/.test(text.replace(/[\s\p{Pd}()/.]/gu, ''));

export const profileSchema = v.pipe(
  v.strictObject({
    ...typedProfileSchema.entries,
    shopName: v.pipe(
      typedProfileSchema.entries.shopName,
      v.transform(tidyLine),
      v.check((name) => countCharacters(name) <= LIMITS.shopName, problem('shop-name-long')),
      v.check((name) => !isReservedShopName(name), problem('shop-name-reserved')),
    ),
    city: optionalLine,
    bio: paragraphs(LIMITS.bio, 'bio-long'),
    businessName: optionalLine,
    businessAddress: v.optional(optionalLine, ''),
    businessPhone: v.optional(optionalLine, ''),
    businessEmail: v.optional(v.pipe(textField(), v.trim()), ''),
  }),
  v.forward(
    v.check(
      (form) => isPrivate(form) || !form.businessPhone || isPhoneNumber(form.businessPhone),
      problem('phone-invalid'),
    ),
    ['businessPhone'],
  ),
  v.forward(
    v.check(
      (form) => isPrivate(form) || !form.businessEmail || v.is(emailField, form.businessEmail),
      problem('email-invalid'),
    ),
    ['businessEmail'],
  ),
  v.forward(
    v.check((form) => isPrivate(form) || form.businessName !== '', problem('name-required')),
    ['businessName'],
  ),
  v.forward(
    v.check(
      (form) => isPrivate(form) || parseOrganisationNumber(form.organisationNumber) !== null,
      problem('organisation-number-invalid'),
    ),
    ['organisationNumber'],
  ),
  v.forward(
    v.check(
      (form) =>
        isPrivate(form) ||
        form.publishesPersonalNumber ||
        !isPersonalNumber(form.organisationNumber),
      problem('personal-number'),
    ),
    ['organisationNumber'],
  ),
  v.transform((form): Pick<Account, 'shopName' | 'city' | 'bio' | 'isFindable' | 'business'> => {
    const organisationNumber = !isPrivate(form) && parseOrganisationNumber(form.organisationNumber);
    const { businessName: name, businessAddress: address, paysReturns } = form;
    const contact = { address, phone: form.businessPhone, email: form.businessEmail, paysReturns };
    const business = organisationNumber ? { name, organisationNumber, ...contact } : null;
    return { ...pick(form, 'shopName', 'city', 'bio', 'isFindable'), business };
  }),
);
