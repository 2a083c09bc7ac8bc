import * as v from 'valibot';
import { emailField, problem, requiredLine } from '../validation';

export interface ShippingAddress {
  name: string;
  email: string;
  address: string;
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
    `${formatPostalCode(to.postalCode).replace(' ', '\u00a0')} ${to.city}`,
  ];
}

export const addressSchema = v.pipe(
  v.strictObject({
    name: requiredLine('name-required'),
    email: emailField,
    address: requiredLine('address-required'),
    postalCode: v.pipe(
      requiredLine('postal-code-required'),
      v.transform(parsePostalCode),
      v.string(problem('postal-code-invalid')),
    ),
    city: requiredLine('city-required'),
  }),
  v.transform((fields): ShippingAddress => ({ ...fields, country: 'Sweden' })),
);

export type AddressForm = v.InferInput<typeof addressSchema>;

/** The form as it starts: with the saved address, or else with the account's e-mail alone. */
export function savedAddressForm(account: {
  email: string;
  savedAddress: ShippingAddress | null;
}): AddressForm {
  const {
    name = '',
    email = account.email,
    address = '',
    postalCode = '',
    city = '',
  } = account.savedAddress ?? {};
  return { name, email, address, postalCode: formatPostalCode(postalCode), city };
}
