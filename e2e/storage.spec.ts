import { alertIn, button, heading, link } from './support/steps';
import { expect, test } from './support/test';

test('blocked storage gives a message, not a blank page', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/products');
  await button(page, 'I am 18 or older').click();
  await expect(heading(page)).toHaveText('Marketplace');
  await expect(alertIn(page)).toContainText('This browser is blocking storage');
});

test('a real quota with no room for the first visit’s data is named', async ({
  page,
  context,
  baseURL,
}) => {
  const devTools = await context.newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 1 });
  await page.goto('/cart');
  await expect(alertIn(page)).toContainText("This browser's storage is full");
});

test('a crash shows a way out', async ({ page, allow }) => {
  allow(/broken on purpose/);
  await page.goto('/products');
  await expect(link(page, 'Login')).toBeVisible();
  await page.evaluate(() => {
    Date.prototype.toLocaleDateString = () => {
      throw new Error('broken on purpose');
    };
  });
  await link(page, 'Plum pebble massager').click();
  await expect(heading(page)).toHaveText('Something went wrong');
  await button(page, 'Reload').click();
  await expect(heading(page)).toHaveText('Plum pebble massager');
});
