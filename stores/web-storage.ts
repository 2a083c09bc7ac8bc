import { create } from 'zustand';
import { Failure } from '@/lib/domain/failure';

/** Set while something that should have been kept was not, so that the page can say so. */
export const useStorageTrouble = create<Failure | null>(() => null);

interface JsonStorage {
  /** Undefined when the value is missing, corrupt or out of reach. */
  read: (key: string) => unknown;
  /** Strings are stored bare, everything else as JSON. */
  write: (key: string, value: unknown) => void;
  remove: (key: string) => void;
}

/** Web storage that never throws. Even naming `localStorage` does when it is blocked. */
function jsonStorage(area: 'localStorage' | 'sessionStorage'): JsonStorage {
  function change(apply: (storage: Storage) => void): void {
    if (typeof window === 'undefined') return;
    try {
      apply(window[area]);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      useStorageTrouble.setState(new Failure(isFull ? 'storage-full' : 'storage-blocked'), true);
    }
  }

  return {
    read(key) {
      try {
        return JSON.parse(window[area].getItem(key) ?? '');
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      change((storage) => storage.setItem(key, text));
    },
    remove: (key) => change((storage) => storage.removeItem(key)),
  };
}

export const browserStorage = jsonStorage('localStorage');
export const tabStorage = jsonStorage('sessionStorage');

/** Calls back when another tab changes localStorage. */
export function onBrowserStorageChange(listener: () => void): void {
  if (typeof window !== 'undefined') window.addEventListener('storage', listener);
}

/** One field of a stored value of unknown shape. */
export function fieldOf(stored: unknown, name: string): unknown {
  return typeof stored === 'object' && stored !== null ? Reflect.get(stored, name) : undefined;
}
