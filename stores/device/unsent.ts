import { STORAGE_KEYS } from '@/lib/storage-keys';
import { fieldOf, tabStorage } from './web-storage';

// What has been typed but not yet saved or sent. It is written on every keystroke to the tab's own
// storage, so that a reload loses nothing, and it goes when the account signs out.

export function readUnsent(accountId: string, name: string): unknown {
  return fieldOf(tabStorage.read(STORAGE_KEYS.unsent), `${accountId}/${name}`);
}

/** Undefined forgets it. */
export function keepUnsent(accountId: string, name: string, value: unknown): void {
  const stored = tabStorage.read(STORAGE_KEYS.unsent);
  const others = typeof stored === 'object' ? stored : null;
  tabStorage.write(STORAGE_KEYS.unsent, { ...others, [`${accountId}/${name}`]: value });
}
