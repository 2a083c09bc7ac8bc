// Takes the place of lib/settings.ts in the second build. Every value is another than the default.

export const BRAND = 'Rosé & Mörk Atelier';
export const LOGO = '/samples/vase.svg';
export const ACCENT = '#14594a';
export const FRONT_PICTURES = ['/samples/vase.svg', '/samples/journal.svg', '/samples/vase.svg'];
export const OPERATOR = {
  name: 'Exempel AB',
  organisationNumber: '556677-8899',
  address: 'Storgatan 1, Umeå',
};
export const CONTACT_EMAIL = 'hej@example.com';
export const CONTACT_PHONE = '+46 90 123 45 67';
export const COPYRIGHT_YEAR = 2027;
export const DEFAULT_LANGUAGE = 'sv';
export const SERVICE_FEE_PERCENT = 7.5;
export const CATEGORIES = [
  { key: 'scent', en: 'Scent', sv: 'Doft', picture: '/samples/candle.svg', isHygiene: true },
  { key: 'silk', en: 'Silk & Lace', sv: 'Siden & spets', picture: '/samples/silk-robe.svg' },
];
export const ARE_LEGAL_TEXTS_REVIEWED = true;
export const TERMS_VERSION = '2027-1';
export const HAS_SAMPLE_DATA = false;
export const NEUTRAL_TITLE = 'Recept';
export const EXIT_URL = 'https://weather.example/';
