import type { addressTexts } from '../en/address';

export const address: typeof addressTexts.en = {
  name: 'För- och efternamn',
  email: 'E-post',
  address: 'Adress',
  postalCode: 'Postnummer',
  city: 'Ort',
  country: 'Land',
  sweden: 'Sverige',
};
