import { readFileSync } from 'node:fs';
import path from 'node:path';

// The fixtures are what released versions left in people's browsers, databases and programs. Every
// release must take them as they are: when a test of theirs fails, mend the code and leave the files alone.

export interface ObjectStore {
  name: string;
  keyPath: string | string[] | null;
  indexes: (IDBIndexParameters & { name: string; keyPath: string | string[] })[];
  rows: Record<string, unknown>[];
  /** Where the rows do not hold their own. */
  keys?: IDBValidKey[];
}

export const fixture = (name: string) =>
  readFileSync(path.join(__dirname, 'fixtures', name), 'utf8');

export function jsonFixture(name: string) {
  return JSON.parse(fixture(name), (_key, value) => {
    if (value?.$blob) return new Blob([Buffer.from(value.$blob, 'base64')], { type: value.type });
    return value?.$bytes ? Uint8Array.from(Buffer.from(value.$bytes, 'base64')) : value;
  });
}

export function createBrowserDatabase(version: number, stores: ObjectStore[]) {
  return new Promise<void>((resolve, reject) => {
    const opening = indexedDB.open('sammet', version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows, keys } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        rows.forEach((row, place) => store.add(row, keys?.[place]));
      }
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.close();
      resolve();
    };
  });
}
