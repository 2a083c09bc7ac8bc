import { create } from 'zustand';
import { persist, type PersistStorage } from 'zustand/middleware';
import type { Token } from '@/lib/market/actor';
import * as market from '@/lib/market/admin/session';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { browserStorage, onBrowserStorageChange } from '../device/web-storage';
import { createLiveStore, type LiveStore } from '../market/live-store';
import { tokenIn } from '../session/session';

interface AdminState {
  token: Token;
}

const storage: PersistStorage<AdminState> = {
  getItem: (key) => ({ state: { token: tokenIn(browserStorage.read(key)) } }),
  setItem: (key, { state }) =>
    state.token ? browserStorage.write(key, state) : browserStorage.remove(key),
  removeItem: browserStorage.remove,
};

/** Separate from the members' sessions, and shared by all tabs. */
export const useAdminSession = create<AdminState>()(
  persist((): AdminState => ({ token: null }), { name: STORAGE_KEYS.admin, storage }),
);

onBrowserStorageChange(() => void useAdminSession.persist.rehydrate());

export function createAdminStore<Args extends unknown[], Data>(
  query: (token: Token, ...args: Args) => Promise<Data>,
): LiveStore<Args, Data> {
  return createLiveStore(query, { useAsker: useAdminSession, keepPrevious: true });
}

export function asAdmin<Args extends unknown[], Result>(
  command: (token: Token, ...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => command(useAdminSession.getState().token, ...args);
}

export const useIsAdmin = createAdminStore(market.hasAdminSession);

export async function signInAsAdmin(username: string, password: string): Promise<void> {
  useAdminSession.setState({ token: await market.signInAsAdmin(username, password) });
}

export function dropAdminSession(): void {
  useAdminSession.setState({ token: null });
}

export function signOutAsAdmin(): Promise<void> {
  return asAdmin(market.signOutAsAdmin)().finally(dropAdminSession);
}
