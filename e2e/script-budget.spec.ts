import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { signInAsAdmin } from './support/admin';
import { addToCart, heading, signIn } from './support/steps';
import { expect, test } from './support/test';

const SHOP_FRONT = ['/', '/products', '/products/1', '/products/_#unknown', '/cart'];
const BUDGET_KB = { shopFront: 180, other: 245, staff: 265 };

/** Every exported page, with one product and seller standing for the rest, but not the redirect. */
const routes = readdirSync('out', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('index.html'))
  .map((file) => `/${file}`.replace(/\/?index\.html$/, '') || '/')
  .filter((route) => !/^\/(products\/(?![1_]$)|sellers\/(?!_$)|marketplace)/.test(route))
  .map((route) => route.replace(/_$/, '_#unknown'))
  .concat('/404.html');

const sizes = new Map<string, number>();

function gzippedSize(url: string): number {
  const file = `out${decodeURIComponent(new URL(url).pathname)}`;
  if (!sizes.has(file)) sizes.set(file, gzipSync(readFileSync(file)).length);
  return sizes.get(file)!;
}

test('every route stays within its script budget', async ({ page }) => {
  await signIn(page);
  await addToCart(page, 1);
  await signInAsAdmin(page);
  // Holding back prefetches leaves what the page itself needs.
  await page.route('**/*.txt*', () => undefined);

  for (const route of routes) {
    await page.goto('about:blank');
    const scripts: string[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.url());
    });
    await page.goto(route);
    await expect(heading(page)).toBeVisible();
    await expect(page.locator('[data-running]')).toBeVisible();
    await expect(page.getByText('Loading...')).toHaveCount(0);
    page.removeAllListeners('response');

    const kB = scripts.reduce((bytes, url) => bytes + gzippedSize(url), 0) / 1000;
    test.info().annotations.push({ type: route, description: `${kB.toFixed(1)} kB` });
    expect.soft(kB, route).toBeGreaterThan(100);
    const kind = route.startsWith('/admin') ? 'staff' : 'other';
    expect
      .soft(kB, route)
      .toBeLessThanOrEqual(BUDGET_KB[SHOP_FRONT.includes(route) ? 'shopFront' : kind]);
  }
});
