import type { BrowserStore } from '@/lib/storage/browser/browser-store';

interface TestStore extends Omit<BrowserStore, 'erase' | 'onErased'> {
  /** Everything, as someone with the database's own tools would find it. */
  storedRows(): Promise<{ table: string; row: Record<string, unknown> }[]>;
}

/** The store of the Jest project that is running. Each test starts from the sample data. */
export const store = {} as TestStore;

export const runOn = (chosen: TestStore) => Object.assign(store, chosen);
