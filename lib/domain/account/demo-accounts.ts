/** Shown on the login pages. Their hashes are in the sample data. */
export const DEMO_USERNAMES = ['demo_buyer', 'demo_seller'] as const;
export const DEMO_PASSWORD = 'sammet-demo';

export const DEMO_ADMIN = { username: 'admin', password: 'sammet-admin' };
