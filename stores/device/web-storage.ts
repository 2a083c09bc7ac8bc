import { create } from 'zustand';
import { Failure } from '@/lib/domain/failure';
import { STORAGE_KEYS } from '@/lib/storage-keys';

/** Set while something that should have been kept was not, so that the page can say so. */
export const useStorageTrouble = create<Failure | null>(() => null);

interface JsonStorage {
  /** Undefined when the value is missing, corrupt or out of reach. */
  read: (key: string) => unknown;
  readList: (key: string) => string[];
  /** Strings are stored bare, everything else as JSON. */
  write: (key: string, value: unknown) => void;
  remove: (key: string) => void;
  /** Removes our keys only, as other sites may share the origin. */
  clear: (except?: string) => void;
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

  function read(key: string): unknown {
    try {
      return JSON.parse(window[area].getItem(key) ?? '');
    } catch {
      return undefined;
    }
  }

  return {
    read,
    readList: (key) => [read(key)].flat().filter((item) => typeof item === 'string'),
    write(key, value) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      change((storage) => storage.setItem(key, text));
    },
    clear: (except) =>
      change((storage) =>
        Object.values(STORAGE_KEYS).forEach((key) => key !== except && storage.removeItem(key)),
      ),
    remove: (key) => change((storage) => storage.removeItem(key)),
  };
}

export const browserStorage = jsonStorage('localStorage');
export const tabStorage = jsonStorage('sessionStorage');

/** Calls back when another tab changes localStorage. Returns the way to stop. */
export function onBrowserStorageChange(listener: () => void): () => void {
  if (typeof window !== 'undefined') window.addEventListener('storage', listener);
  return () => window.removeEventListener('storage', listener);
}

/** One field of a stored value of unknown shape. */
export function fieldOf(stored: unknown, name: string): unknown {
  return typeof stored === 'object' && stored !== null ? Reflect.get(stored, name) : undefined;
}
