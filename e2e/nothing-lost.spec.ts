import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import {
  addToCart,
  button,
  cardTitles,
  fillAddress,
  heading,
  link,
  main,
  openTab,
  pay,
  payButton,
  reachCheckout,
  register,
  signIn,
} from './support/steps';
import { changeListing, readTable } from './support/storage';
import { expect, test } from './support/test';

const alertSaying = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text });

const readPurchaseTables = (page: Page) =>
  Promise.all(
    ['listings', 'cartLines', 'orders', 'parcels', 'orderLines', 'notifications'].map((table) =>
      readTable(page, table),
    ),
  );

test('a tab closed in the middle of paying leaves no half order', async ({ page }) => {
  await register(page, 'buyer');
  await reachCheckout(page, 1);
  const other = await openTab(page);
  await other.goto('checkout');
  await fillAddress(other);
  const before = await readPurchaseTables(other);

  // By the time of the order's row, the stock and the cart have been changed. Endless reads then
  // keep the transaction from committing.
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      const request = add.apply(this, args);
      if (this.name === 'orders') {
        const holdOpen = () => void (this.count().onsuccess = holdOpen);
        holdOpen();
        request.addEventListener('success', () => console.info('order written'));
      }
      return request;
    };
  });
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === 'order written'),
    payButton(page).click(),
  ]);
  await page.close();

  expect(await readPurchaseTables(other)).toEqual(before);
  await pay(other);
  expect(await readTable(other, 'listings')).toContainEqual(
    expect.objectContaining({ id: '1', stock: 7 }),
  );
});

test('four tabs writing at once lose no write', async ({ page }) => {
  await addToCart(page, 3);
  const tabs = [page, await openTab(page), await openTab(page), await openTab(page)];
  await Promise.all(tabs.map((tab) => tab.goto('cart')));
  for (const tab of tabs) {
    await button(tab, 'Increase quantity').evaluate((increase: HTMLElement) => {
      const start = new BroadcastChannel('start');
      start.onmessage = () => {
        for (let press = 0; press < 5; press++) increase.click();
      };
      Object.assign(window, { start });
    });
  }
  await page.evaluate(() => new BroadcastChannel('start').postMessage(null));

  for (const tab of tabs) await expect(link(tab, 'Cart, 21 items')).toBeVisible();
  expect(await readTable(page, 'cartLines')).toContainEqual(
    expect.objectContaining({ listingId: '3', quantity: 21 }),
  );
  for (const tab of tabs.slice(1)) await tab.close();
});

test('a database newer than the code is named and left alone, in an open tab and at load', async ({
  page,
}) => {
  await addToCart(page, 3);
  await page.goto('cart');
  await expect(main(page)).toContainText('Almond massage oil');
  const lines = await readTable(page, 'cartLines');

  // This ends only once the site has let go of its connection.
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('sammet', 1000);
        opening.onsuccess = () => resolve(opening.result.close());
      }),
  );
  const notice = main(page).getByRole('alert').filter({ hasText: 'A newer version of the site' });
  await expect(notice).toBeVisible();

  await Promise.all([page.waitForEvent('load'), button(notice, 'Reload').click()]);
  await expect(notice).toBeVisible();
  expect(await readTable(page, 'cartLines')).toEqual(lines);
});

test('a malformed row is skipped and reported, and the rest works', async ({ page }) => {
  await addToCart(page, 3);
  await changeListing(page, '6', { title: null, price: 'free' });

  await page.goto('products?searchQuery=massage');
  await expect(alertSaying(page, 'A damaged record (listings) was skipped')).toBeVisible();
  await expect(cardTitles(page).filter({ hasText: 'Plum pebble massager' })).toBeVisible();
  await expect(cardTitles(page).filter({ hasText: 'Cedar massage candle' })).toHaveCount(0);

  await addToCart(page, 1);
  await expect(link(page, 'Cart, 2 items')).toBeVisible();
  expect(await readTable(page, 'listings')).toContainEqual(
    expect.objectContaining({ id: '6', price: 'free' }),
  );
});

test('storage cleared under an open tab signs it out, and the site starts afresh', async ({
  page,
  context,
  baseURL,
}) => {
  await register(page, 'buyer');
  await addToCart(page, 3);
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.clearDataForOrigin', { origin: baseURL!, storageTypes: 'all' });
  await button(page, 'I am 18 or older').click();
  await expect(link(page, 'Login')).toBeVisible();
  await expect(link(page, 'Cart, 1 item')).toBeHidden();
  await expect(heading(page)).toHaveText('Almond massage oil');
  await expect(main(page).getByRole('alert')).toHaveCount(0);

  await addToCart(page, 1);
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
  expect(await readTable(page, 'accounts')).not.toContainEqual(
    expect.objectContaining({ username: 'buyer' }),
  );
});

test.describe('persistent storage', () => {
  const timesAsked = (page: Page) => page.evaluate(() => Number(sessionStorage.timesAsked ?? 0));

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      StorageManager.prototype.persist = async () => {
        sessionStorage.timesAsked = Number(sessionStorage.timesAsked ?? 0) + 1;
        return false;
      };
    }),
  );

  test('is asked for with a new account, not for a look around', async ({ page }) => {
    await addToCart(page, 3);
    expect(await timesAsked(page)).toBe(0);
    await register(page, 'buyer');
    expect(await timesAsked(page)).toBe(1);
  });

  test('is asked for with an order, not for signing in to a demo account', async ({ page }) => {
    await signIn(page);
    await reachCheckout(page, 3);
    expect(await timesAsked(page)).toBe(0);
    await pay(page);
    expect(await timesAsked(page)).toBe(1);
  });
});

test('a tab whose script a deploy has removed reloads, and keeps its cart', async ({
  page,
  allow,
}) => {
  allow(/404.*\/_next\/static\//, /ChunkLoadError|Loading chunk/);
  await addToCart(page, 3);

  // Until the tab loads a new document, every script that it has yet to fetch is gone.
  let isStale = true;
  await page.route('**/_next/static/**/*.js', (route) =>
    isStale ? route.fulfill({ status: 404 }) : route.continue(),
  );
  page.on('request', (request) => {
    if (request.isNavigationRequest()) isStale = false;
  });
  const reloaded = page.waitForEvent('load');
  await button(page, 'Cookie settings').click();
  await reloaded;

  await expect(heading(page)).toHaveText('Almond massage oil');
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
  await button(page, 'Cookie settings').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('every exported page allows only its own scripts, before the first of them', () => {
  const pages = readdirSync('out', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.html'),
  );
  expect(pages).toEqual(expect.arrayContaining(['index.html', '404.html']));

  for (const name of pages) {
    const [beforeScripts] = readFileSync(path.join('out', name), 'utf8').split('<script');
    const policy = /<meta http-equiv="Content-Security-Policy" content="([^"]*)"/.exec(
      beforeScripts!,
    )?.[1];
    const scriptRules = policy?.match(/script-src[^;]*/g);
    expect(scriptRules, name).toEqual([
      expect.stringMatching(/^script-src 'self'( 'sha256-[\w+/=]+')*$/),
    ]);
  }
});
