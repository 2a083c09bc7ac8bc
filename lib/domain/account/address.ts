import * as v from 'valibot';
import { emailField, optionalLine, requiredLine } from '../text-fields';
import { problem, textField } from '../validation';

export interface ShippingAddress {
  name: string;
  email: string;
  address: string;
  /** A second line, such as a flat's number. Left out when there is none. */
  address2?: string;
  city: string;
  /** Five digits, no space. */
  postalCode: string;
  country: 'Sweden';
}

/** Reads `11455`, `114 55`, `114-55` and `SE-114 55` alike. No Swedish code starts with 0. */
export function parsePostalCode(text: string): string | null {
  const compact = text.normalize('NFKC').replace(/[\s\p{Pd}]/gu, '');
  return /^(?:SE?)?([1-9]\d{4})$/i.exec(compact)?.[1] ?? null;
}

export function formatPostalCode(postalCode: string): string {
  return `${postalCode.slice(0, 3)} ${postalCode.slice(3)}`.trim();
}

/** The lines as they stand on a parcel. */
export function formatAddress(to: Omit<ShippingAddress, 'email'>): string[] {
  return [
    to.name,
    to.address,
    ...(to.address2 ? [to.address2] : []),
    `${formatPostalCode(to.postalCode).replace(' ', '\u00a0')} ${to.city}`,
  ];
}

export const addressSchema = v.pipe(
  v.strictObject({
    name: requiredLine('name-required'),
    email: emailField,
    address: requiredLine('address-required'),
    address2: v.optional(optionalLine, ''),
    postalCode: v.pipe(
      requiredLine('postal-code-required'),
      v.transform(parsePostalCode),
      v.string(problem('postal-code-invalid')),
    ),
    city: requiredLine('city-required'),
  }),
  v.transform(({ address2, ...fields }): ShippingAddress => ({
    ...fields,
    ...(address2 && { address2 }),
    country: 'Sweden',
  })),
);

/** Only the shape of the form. */
export const typedAddressSchema = v.strictObject({
  ...v.entriesFromList(['name', 'email', 'address', 'postalCode', 'city'], textField()),
  address2: v.optional(textField(), ''),
});

export type AddressForm = v.InferOutput<typeof typedAddressSchema>;

/** The form as it starts: with the saved address, or else with the account's e-mail alone. */
export function savedAddressForm(account: {
  email: string;
  savedAddress: ShippingAddress | null;
}): AddressForm {
  const {
    name = '',
    email = account.email,
    address = '',
    address2 = '',
    postalCode = '',
    city = '',
  } = account.savedAddress ?? {};
  return { name, email, address, address2, postalCode: formatPostalCode(postalCode), city };
}
