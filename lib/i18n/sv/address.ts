import type { addressTexts } from '../en/address';

export const address: typeof addressTexts.en = {
  name: 'För- och efternamn',
  email: 'E-post',
  address: 'Adress',
  address2: 'Lägenhet, c/o eller rad 2',
  postalCode: 'Postnummer',
  city: 'Ort',
  country: 'Land',
  sweden: 'Sverige',
};
