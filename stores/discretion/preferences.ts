import { create } from 'zustand';
import {
  DEFAULT_PREFERENCES,
  languageFor,
  type Preferences,
} from '@/lib/domain/discretion/preferences';
import { overlay } from '@/lib/domain/overlay';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { restart } from '../device/restart';
import { browserStorage, fieldOf, onBrowserStorageChange } from '../device/web-storage';

export const usePreferences = create<Preferences>(() => DEFAULT_PREFERENCES);

function readPreferences(): void {
  const stored = browserStorage.read(STORAGE_KEYS.preferences);
  usePreferences.setState({
    ...overlay(stored, DEFAULT_PREFERENCES),
    language: languageFor(fieldOf(stored, 'language'), navigator.languages),
  });
}

if (typeof window !== 'undefined') readPreferences();
onBrowserStorageChange(readPreferences);

/** The language is left out until it has been chosen, so that it goes on following the browser. */
export function storePreferences(change: Partial<Preferences>): void {
  const language = fieldOf(browserStorage.read(STORAGE_KEYS.preferences), 'language');
  const preferences = { ...usePreferences.getState(), language, ...change };
  browserStorage.write(STORAGE_KEYS.preferences, preferences);
}

export function setPreferences(change: Partial<Preferences>): void {
  storePreferences(change);
  usePreferences.setState(change);
}

/** Whether the privacy screen covers this tab. With a PIN, every page load starts covered. */
export const useLock = create(() => false);

useLock.setState(usePreferences.getState().pinHash !== '');
usePreferences.subscribe(({ pinHash }) => {
  // The PIN may have gone as forgotten, so a covered tab does not show what it was covering.
  if (!pinHash && useLock.getState()) restart();
});
