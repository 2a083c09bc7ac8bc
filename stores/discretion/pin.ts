import * as market from '@/lib/market/device';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { restart } from '../device/restart';
import { browserStorage, tabStorage } from '../device/web-storage';
import { useConsent } from './consent';
import { setPreferences, useLock, usePreferences } from './preferences';

export async function setPin(pin: string): Promise<void> {
  setPreferences({ pinHash: await market.hashPin(pin) });
}

export async function unlock(pin: string): Promise<void> {
  await market.requirePin(pin, usePreferences.getState().pinHash);
  useLock.setState(false);
}

export async function removePin(pin: string): Promise<void> {
  await unlock(pin);
  setPreferences({ pinHash: '' });
}

/** The way past a forgotten PIN. It shows nothing of what the screen was covering. */
export async function abandonPin(): Promise<void> {
  await market.signOutEveryone();
  browserStorage.remove(STORAGE_KEYS.recent);
  browserStorage.write(STORAGE_KEYS.preferences, { ...usePreferences.getState(), pinHash: '' });
  restart();
}

/** Other tabs hear of it when the database goes, and start afresh at the age gate. */
export async function eraseEverything(): Promise<void> {
  browserStorage.clear();
  tabStorage.clear();
  useConsent.setState({ ageVerified: false, cookies: null });
  await market.eraseDatabase();
  restart();
}
