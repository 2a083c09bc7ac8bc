import { create } from 'zustand';
import { persist, type PersistStorage } from 'zustand/middleware';
import { device } from '@/lib/client/client';
import { readConsent, type CookieConsent } from '@/lib/domain/discretion/consent';
import { now } from '@/lib/domain/time';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { browserStorage, onBrowserStorageChange, tabStorage } from '../device/web-storage';
import { showFailure } from '../shell/notices';

interface ConsentState {
  ageVerified: boolean;
  cookies: CookieConsent | null;
}

function writeWithDate(key: string, dateKey: string, value: unknown): void {
  if (!value || JSON.stringify(browserStorage.read(key)) === JSON.stringify(value)) return;
  browserStorage.write(key, value);
  browserStorage.write(dateKey, now());
}

/** Each answer has a key of its own, beside the time when it was given. */
const storage: PersistStorage<ConsentState> = {
  getItem: () => ({
    state: {
      ageVerified: browserStorage.read(STORAGE_KEYS.ageVerified) === true,
      cookies: readConsent(browserStorage.read(STORAGE_KEYS.cookieConsent)),
    },
  }),
  setItem(_name, { state }) {
    writeWithDate(STORAGE_KEYS.ageVerified, STORAGE_KEYS.ageVerificationDate, state.ageVerified);
    writeWithDate(STORAGE_KEYS.cookieConsent, STORAGE_KEYS.cookieConsentDate, state.cookies);
  },
  removeItem: () => undefined,
};

export const useConsent = create<ConsentState>()(
  persist((): ConsentState => ({ ageVerified: false, cookies: null }), {
    name: 'consent',
    storage,
  }),
);

onBrowserStorageChange(() => void useConsent.persist.rehydrate());

/** Whether a birth date under the limit has been given in this tab. */
export const useIsUnderAge = create(() => false);
useIsUnderAge.setState(tabStorage.read(STORAGE_KEYS.underAge) === true);

export function noteUnderAge(): void {
  tabStorage.write(STORAGE_KEYS.underAge, true);
  useIsUnderAge.setState(true);
}

export const isAgeVerified = (): boolean => useConsent.getState().ageVerified;

export function confirmAge(): void {
  useConsent.setState({ ageVerified: true });
}

/** Calls back when the visitor passes the age gate, in any tab. Returns the way to stop. */
export function onAgeVerified(listener: () => void): () => void {
  return useConsent.subscribe(({ ageVerified }, before) => {
    if (ageVerified && !before.ageVerified) listener();
  });
}

/** Withdrawing a consent deletes what was kept under it. */
export function chooseCookies(cookies: CookieConsent): void {
  const hadAnalytics = useConsent.getState().cookies?.analytics;
  useConsent.setState({ cookies });
  if (!cookies.preferences) browserStorage.remove(STORAGE_KEYS.recent);
  if (hadAnalytics && !cookies.analytics) device.forgetSearches().catch(showFailure);
}
