import type { Page } from '@playwright/test';

/** Every row of a table, straight from IndexedDB. */
export function readTable(page: Page, table: string) {
  return page.evaluate(
    (name) =>
      new Promise<Record<string, unknown>[]>((resolve) => {
        const opening = indexedDB.open('sammet');
        opening.onsuccess = () => {
          const rows = opening.result.transaction(name).objectStore(name).getAll();
          rows.onsuccess = () => resolve(rows.result);
          opening.result.close();
        };
      }),
    table,
  );
}

/** Writes rows behind the site's back. No tab hears of it until it reads again. */
export function putRows(page: Page, table: string, rows: unknown[]) {
  return page.evaluate(
    ([name, values]) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('sammet');
        opening.onsuccess = () => {
          const tx = opening.result.transaction([name, 'device'], 'readwrite');
          for (const value of values) tx.objectStore(name).put(value);
          tx.objectStore('device').delete('isTallied');
          tx.oncomplete = () => resolve();
          opening.result.close();
        };
      }),
    [table, rows] as const,
  );
}

export async function changeListing(page: Page, id: string, change: object) {
  const listing = (await readTable(page, 'listings')).find((row) => row.id === id);
  await putRows(page, 'listings', [{ ...listing, ...change }]);
}

/** Makes every write to a table fail as on a full disk. Returns the way to free the space again. */
export async function fillDisk(page: Page, table: string) {
  await page.evaluate((name) => {
    for (const method of ['put', 'add'] as const) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        if (this.name === name) throw new DOMException('', 'QuotaExceededError');
        return write.apply(this, args);
      };
      addEventListener('disk-freed', () => (IDBObjectStore.prototype[method] = write));
    }
  }, table);
  return () => page.evaluate(() => dispatchEvent(new Event('disk-freed')));
}
