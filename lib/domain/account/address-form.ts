import * as v from 'valibot';
import { emailField, problem, requiredLine } from '../validation';
import { parsePostalCode, type ShippingAddress } from './address';

export const addressSchema = v.pipe(
  v.object({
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
