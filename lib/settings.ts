// What an operator changes to make the shop their own; see docs/your-shop.md.

import type { CategorySetting, Operator } from './domain/shop-settings';

export const BRAND: string = 'Sammet';
/** A square SVG or PNG in `public`, such as `/logo.svg`. It stands before the name, and is the icon. */
export const LOGO: string = '';
/** Dark enough for white text. The other shades, and dark mode's, follow from it. */
export const ACCENT: string = '#6d2444';
/** Three upright pictures in `public`, for the front page. */
export const FRONT_PICTURES: `/${string}`[] = [
  '/samples/candle.svg',
  '/samples/silk-robe.svg',
  '/samples/sculpture.svg',
];

/** Named in the terms, the privacy policy, the footer and Contact. */
export const OPERATOR: Operator = { name: '', organisationNumber: '', address: '' };
export const CONTACT_EMAIL: string = 'support@sammet.example';
export const CONTACT_PHONE: string = '+46 8 465 004 00';
export const COPYRIGHT_YEAR: number = 2024;

/** For a visitor who has not chosen, and whose browser is not Swedish. */
export const DEFAULT_LANGUAGE: 'en' | 'sv' = 'en';

/** An order keeps the fee that it was placed with. */
export const SERVICE_FEE_PERCENT: number = 5;

/** In the order shown. A new listing starts in the first. */
export const CATEGORIES: CategorySetting[] = [
  {
    key: 'toys-accessories',
    en: 'Toys & Accessories',
    sv: 'Leksaker & tillbehör',
    picture: '/samples/wand-massager.svg',
    isHygiene: true,
  },
  {
    key: 'clothing-lingerie',
    en: 'Clothing & Lingerie',
    sv: 'Kläder & underkläder',
    picture: '/samples/eye-mask.svg',
    isHygiene: true,
  },
  {
    key: 'books-media',
    en: 'Books & Media',
    sv: 'Böcker & media',
    picture: '/samples/journal.svg',
    alsoCalled: ['Böcker & medier'],
  },
  {
    key: 'art-collectibles',
    en: 'Art & Collectibles',
    sv: 'Konst & samlarföremål',
    picture: '/samples/vase.svg',
    alsoCalled: ['Konst & samlarobjekt'],
  },
  {
    key: 'wellness-selfcare',
    en: 'Wellness & Self-Care',
    sv: 'Välmående & egenvård',
    picture: '/samples/bath-salts.svg',
    isHygiene: true,
    alsoCalled: ['Välbefinnande & egenvård', 'Hälsa & egenvård'],
  },
];

/** Until then, the texts in `lib/legal` are shown with a warning that they are templates. */
export const ARE_LEGAL_TEXTS_REVIEWED: boolean = false;
/** With another, a hosted shop asks its members to accept the terms again. */
export const TERMS_VERSION: string = '1';

/** Whether the browser-only site starts with sample data and demo logins. */
export const HAS_SAMPLE_DATA: boolean = true;

/** What the tab is called in discreet mode, and where quick exit leads. */
export const NEUTRAL_TITLE: string = 'Notes';
export const EXIT_URL: string = 'https://www.smhi.se/';
