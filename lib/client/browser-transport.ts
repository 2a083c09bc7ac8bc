import { STRIPE_KEY } from '@/lib/build-settings';
import type { Capabilities } from '@/lib/domain/capabilities';
import { guestIdentity } from '@/lib/domain/session/session';
import { findOperation, type OperationName } from '@/lib/market/areas';
import type { Setup } from '@/lib/market/operation';
import { perform } from '@/lib/market/perform';
import type { PhotoAnswer } from '@/lib/market/photos/photo-access';
import { NO_SAMPLES, SAMPLES } from '@/lib/samples/setup';
import { HAS_SAMPLE_DATA } from '@/lib/settings';
import { browserStore } from '@/lib/storage/browser/browser-store';
import { deleteWhere, readWhole } from '@/lib/storage/helpers';
import { watchJobs } from './job-watch';
import type { Token, Transport } from './transport';

const samples = HAS_SAMPLE_DATA ? SAMPLES : NO_SAMPLES;
const store = browserStore(samples.loadRows);
const capabilities: Capabilities = {
  isDemo: samples.isDemo,
  isShared: false,
  takesPictureAddresses: true,
  sendsMail: false,
  provider: 'test-cards',
  publishableKey: STRIPE_KEY || null,
};
const setup: Setup = {
  ...capabilities,
  store,
  samples,
  // Whoever can read these sessions can read the tokens beside them.
  sessionKey: (token) => token,
  photoQuota: Infinity,
};

let isWatchingJobs = false;

const send: Transport['send'] = async ({ token, ...call }) => {
  const caller = { token, guestId: await store.guestId(), source: 'browser' };
  // Not before the first call, which is past the age gate.
  if (!isWatchingJobs) watchJobs(setup);
  isWatchingJobs = true;
  return perform(setup, { ...call, caller });
};

// So that the first Add to Cart or like waits for no script.
if (typeof window !== 'undefined') {
  const fetchAhead = (): void => {
    for (const name of ['cart.addToCart', 'catalog.setLiked'])
      findOperation(name).catch(() => undefined);
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, fetchAhead, { once: true });
}

async function findPhoto(
  name: OperationName,
  token: Token,
  input: object,
): Promise<Blob | undefined> {
  return ((await send({ name, input, token })).answer as PhotoAnswer | null)?.file;
}

/** Runs the market in this tab, on IndexedDB. */
export const transport: Transport = {
  send,
  subscribe: store.subscribe,
  // Everything in this database is this browser's, and always in reach.
  listenAs: () => undefined,
  onReach: () => () => undefined,
  async photoUrl(photoId, size, { member, staff }) {
    const file =
      (await findPhoto('photos.getPhoto', member, { photoId, size })) ??
      (staff && (await findPhoto('admin.getPhoto', staff, { photoId, size })));
    return file ? URL.createObjectURL(file) : null;
  },
  capabilities,
  hasSessionPerTab: true,
  sessionCheckEvery: 5000,
  device: {
    async signOut(tokens) {
      await Promise.all(tokens.map((token) => send({ name: 'session.signOut', input: {}, token })));
    },
    async signOutEveryone() {
      const guest = guestIdentity(await store.guestId());
      await store.write(async (tables) => {
        await deleteWhere(tables, 'cartLines', 'ownerId', [guest]);
        await tables.delete('sessions', await readWhole(tables, 'sessions'));
      });
    },
    forgetSearches: () =>
      store.write(async (tables) =>
        tables.delete('searchTerms', await readWhole(tables, 'searchTerms')),
      ),
    erase: store.erase,
    onErased: store.onErased,
    onDamage: store.onDamage,
  },
};
