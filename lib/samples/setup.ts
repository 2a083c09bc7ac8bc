import { ADMIN_PASSWORD_HASH, ADMIN_USERNAME } from '@/lib/build-settings';
import { DEMO_ADMIN } from '@/lib/domain/account/demo-accounts';
import { now } from '@/lib/domain/time';
import type { Rows } from '@/lib/storage/tables/tables';
import { SAMPLE_ID_PREFIX } from './ids';
import type { addWelcomeThreads } from './threads';

const DEMO_ADMIN_HASH =
  'pbkdf2-sha256:600000:47fb1b41fb54952c9075858d3e19d3ab:f44d554f236623ee98ffe55772aeec600945b6907527d6c7dff1976d6565b5f9';

/** What makes a marketplace one with sample data. */
export const SAMPLES = {
  isDemo: true,
  builtInStaff: {
    username: ADMIN_USERNAME || DEMO_ADMIN.username,
    passwordHash: ADMIN_PASSWORD_HASH || DEMO_ADMIN_HASH,
  },
  isSample: (accountId: string): boolean => accountId.startsWith(SAMPLE_ID_PREFIX),
  // Fetched on use, since most visits need neither.
  loadRows: async (): Promise<Rows> => (await import('./rows')).sampleRows(now()),
  loadWelcome: async (): Promise<typeof addWelcomeThreads> =>
    (await import('./threads')).addWelcomeThreads,
};

/** For a browser's own marketplace that starts empty. It still needs the built-in staff login. */
export const NO_SAMPLES: typeof SAMPLES = {
  ...SAMPLES,
  isDemo: false,
  loadRows: async () => ({}),
  loadWelcome: async () => async () => undefined,
};
