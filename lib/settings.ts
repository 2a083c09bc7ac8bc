/** What an operator changes to make the shop their own. */
export const BRAND = 'Sammet';
export const CONTACT_EMAIL = 'support@sammet.example';
export const CONTACT_PHONE = '+46 8 465 004 00';
export const SERVICE_FEE_PERCENT = 5;
/** With another, a hosted shop asks its members to accept the terms again. */
export const TERMS_VERSION = '1';

/** What the tab is called in discreet mode, and where quick exit leads. */
export const NEUTRAL_TITLE = 'Notes';
export const EXIT_URL = 'https://www.smhi.se/';

/** Fixed at build time; see docs/configuration.md. */
export const IS_HOSTED = process.env.NEXT_PUBLIC_HOSTED === '1';
export const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? '';
export const STRIPE_KEY = process.env.NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY ?? '';
export const SIMULATED_LATENCY = process.env.NEXT_PUBLIC_SIMULATED_LATENCY === '1';

export const ADMIN_USERNAME = process.env.NEXT_PUBLIC_ADMIN_USERNAME ?? '';
export const ADMIN_PASSWORD_HASH = process.env.NEXT_PUBLIC_ADMIN_PASSWORD_HASH ?? '';
