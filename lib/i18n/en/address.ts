import { defineTexts } from '../dictionary';

export const addressTexts = defineTexts('address', {
  name: 'Full name',
  email: 'Email',
  address: 'Address',
  postalCode: 'Postal code',
  city: 'City',
  country: 'Country',
  sweden: 'Sweden',
});
