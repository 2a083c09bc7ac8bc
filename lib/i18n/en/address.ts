import { defineTexts } from '../dictionary';

export const addressTexts = defineTexts('address', {
  name: 'Full name',
  email: 'Email',
  address: 'Address',
  address2: 'Flat, c/o or second line',
  postalCode: 'Postal code',
  city: 'City',
  country: 'Country',
  sweden: 'Sweden',
});
