import { create } from 'zustand';
import { persist, type PersistStorage } from 'zustand/middleware';
import { DEFAULT_PREFERENCES, type Preferences } from '@/lib/domain/discretion/preferences';
import { overlay } from '@/lib/domain/overlay';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { restart } from '../device/restart';
import { browserStorage, onBrowserStorageChange } from '../device/web-storage';

const storage: PersistStorage<Preferences> = {
  getItem: (key) => ({ state: overlay(browserStorage.read(key), DEFAULT_PREFERENCES) }),
  setItem: (key, { state }) => browserStorage.write(key, state),
  removeItem: browserStorage.remove,
};

export const usePreferences = create<Preferences>()(
  persist(() => DEFAULT_PREFERENCES, { name: STORAGE_KEYS.preferences, storage }),
);

onBrowserStorageChange(() => void usePreferences.persist.rehydrate());

export function setPreferences(change: Partial<Preferences>): void {
  usePreferences.setState(change);
}

/** Whether the privacy screen covers this tab. With a PIN, every page load starts covered. */
export const useLock = create(() => false);

useLock.setState(usePreferences.getState().pinHash !== '');
usePreferences.subscribe(({ pinHash }) => {
  // The PIN may have gone as forgotten, so a covered tab does not show what it was covering.
  if (!pinHash && useLock.getState()) restart();
});
