// Read from the environment at build time; see docs/configuration.md.

export const IS_HOSTED = process.env.NEXT_PUBLIC_HOSTED === '1';
export const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? '';
export const STRIPE_KEY = process.env.NEXT_PUBLIC_STRIPE_PUBLISHABLE_KEY ?? '';
export const SIMULATED_LATENCY = process.env.NEXT_PUBLIC_SIMULATED_LATENCY === '1';

export const ADMIN_USERNAME = process.env.NEXT_PUBLIC_ADMIN_USERNAME ?? '';
export const ADMIN_PASSWORD_HASH = process.env.NEXT_PUBLIC_ADMIN_PASSWORD_HASH ?? '';
