import type { Page } from '@playwright/test';
import type { Preferences } from '@/lib/domain/discretion/preferences';
import { STORAGE_KEYS } from '@/lib/storage-keys';

/** Choices made on an earlier visit. They hold from the next page load, and may be changed. */
export async function startWith(page: Page, preferences: Partial<Preferences>) {
  await page.addInitScript(
    ([key, value]) => {
      if (location.hostname === 'localhost' && !localStorage.getItem(key))
        localStorage.setItem(key, value);
    },
    [STORAGE_KEYS.preferences, JSON.stringify(preferences)] as const,
  );
}

/** Keeps the site's scripts back, so that the page stays as first painted. Returns the release. */
export async function holdScripts(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

/** All that this tab can reach in the browser's stores. */
export function readStorage(page: Page) {
  return page.evaluate(async () => {
    const resultOf = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const databases: Record<string, unknown[]> = {};
    for (const { name } of await indexedDB.databases()) {
      const database = await resultOf(indexedDB.open(name!));
      databases[name!] = await Promise.all(
        [...database.objectStoreNames].map((table) =>
          resultOf(database.transaction(table).objectStore(table).getAll()),
        ),
      );
      database.close();
    }
    return {
      databases,
      local: { ...localStorage },
      tab: { ...sessionStorage },
      cookies: document.cookie,
      caches: await caches.keys(),
    };
  });
}
