import { create } from 'zustand';
import { persist, type PersistStorage } from 'zustand/middleware';
import { connection } from '@/lib/client/client';
import type { Token, Tokens } from '@/lib/client/transport';
import type { NewSession, SessionRole } from '@/lib/domain/session/session';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { browserStorage, fieldOf, onBrowserStorageChange, tabStorage } from '../device/web-storage';
import { isAgeVerified, onAgeVerified } from '../discretion/consent';

interface SessionState {
  token: Token;
}

export function tokenIn(stored: unknown): Token {
  const token = fieldOf(stored, 'token');
  return typeof token === 'string' ? token : null;
}

/**
 * A new tab starts from the remembered session and from then on keeps its own, even if that is a
 * guest's, so that a sign-in elsewhere never switches it.
 */
const ownStorage: PersistStorage<SessionState> = {
  getItem(key) {
    // Nothing is kept for someone who is not past the gate, which is where erasing leaves a tab.
    if (!isAgeVerified()) {
      tabStorage.clear(STORAGE_KEYS.underAge);
      return { state: { token: tokenIn(browserStorage.read(key)) } };
    }
    const remembered = tokenIn(browserStorage.read(key));
    if (!remembered) browserStorage.remove(key);
    const own = tabStorage.read(key);
    const state = { token: own === undefined ? remembered : tokenIn(own) };
    tabStorage.write(key, state);
    return { state };
  },
  setItem: (key, { state }) => tabStorage.write(key, state),
  removeItem: tabStorage.remove,
};

/** One session for all of the browser's tabs. */
const sharedStorage: PersistStorage<SessionState> = {
  getItem: (key) => ({ state: { token: tokenIn(browserStorage.read(key)) } }),
  setItem: (key, { state }) =>
    state.token ? browserStorage.write(key, state) : browserStorage.remove(key),
  removeItem: browserStorage.remove,
};

export const useSession = create<SessionState>()(
  persist((): SessionState => ({ token: null }), {
    name: STORAGE_KEYS.session,
    storage: connection.hasSessionPerTab ? ownStorage : sharedStorage,
  }),
);
onAgeVerified(() => void useSession.persist.rehydrate());

/** A sign-in or sign-out in another tab is this tab's too, and takes what was typed with it. */
function followOtherTabs(): void {
  const [own, shared] = [
    useSession.getState().token,
    tokenIn(browserStorage.read(STORAGE_KEYS.session)),
  ];
  if (own === shared) return;
  if (own) tabStorage.remove(STORAGE_KEYS.unsent);
  void useSession.persist.rehydrate();
}
if (!connection.hasSessionPerTab) onBrowserStorageChange(followOtherTabs);

export function adoptSession({ token, remembered }: NewSession): void {
  // Switching account leaves nothing that the last one typed.
  if (useSession.getState().token) tabStorage.remove(STORAGE_KEYS.unsent);
  if (remembered) browserStorage.write(STORAGE_KEYS.session, { token });
  useSession.setState({ token });
}

/** What was typed goes with the session, unless that merely timed out. */
export function dropSession(token: string, { keepsUnsent = false } = {}): void {
  const isRemembered = tokenIn(browserStorage.read(STORAGE_KEYS.session)) === token;
  if (isRemembered) browserStorage.remove(STORAGE_KEYS.session);
  if (useSession.getState().token !== token) return;
  if (!keepsUnsent) tabStorage.remove(STORAGE_KEYS.unsent);
  browserStorage.remove(STORAGE_KEYS.recent);
  tabStorage.remove(STORAGE_KEYS.viewed);
  useSession.setState({ token: null });
}

/** Separate from the members' sessions, and shared by all tabs. */
export const useStaffSession = create<SessionState>()(
  persist((): SessionState => ({ token: null }), {
    name: STORAGE_KEYS.admin,
    storage: sharedStorage,
  }),
);
onBrowserStorageChange(() => void useStaffSession.persist.rehydrate());

export function currentTokens(): Tokens {
  return { member: useSession.getState().token, staff: useStaffSession.getState().token };
}

const listen = (): void => connection.listenAs(currentTokens());
listen();
useSession.subscribe(listen);
useStaffSession.subscribe(listen);

export function sessionStoreOf(role: SessionRole): typeof useSession {
  return role === 'staff' ? useStaffSession : useSession;
}

/** The token alone. The whole state is a new object after hydration, and would draw a guest's page again. */
export function useToken(role: SessionRole = 'member'): Token {
  const useStore = sessionStoreOf(role);
  return useStore(({ token }) => token);
}
