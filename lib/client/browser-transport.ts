import { guestIdentity } from '@/lib/domain/session/session';
import type { Setup } from '@/lib/market/operation';
import { perform } from '@/lib/market/perform';
import { SAMPLE_SETUP } from '@/lib/samples/setup';
import { browserStore } from '@/lib/storage/browser/browser-store';
import { deleteWhere, readWhole } from '@/lib/storage/helpers';
import type { Transport } from './transport';

const store = browserStore(SAMPLE_SETUP.sampleRows);
const setup: Setup = { ...SAMPLE_SETUP, store };

const send: Transport['send'] = async ({ token, ...call }) =>
  perform(setup, { ...call, caller: { token, guestId: await store.guestId() } });

/** Runs the market in this tab, on IndexedDB. */
export const transport: Transport = {
  send,
  subscribe: store.subscribe,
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
