import { heading, link } from '../support/steps';
import { expect, test } from '../support/test';

test('links, pictures and run-time routes work under a base path', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Plum pebble massager').click();
  await expect(page).toHaveURL(/\/shop\/products\/1$/);
  await expect(page.getByRole('img', { name: /picture 1 of 2/ })).toHaveJSProperty(
    'naturalWidth',
    800,
  );

  await page.goto('products/made-at-run-time');
  await expect(heading(page)).toHaveText('Product Not Found');
  await expect(page).toHaveURL(/\/shop\/products\/made-at-run-time$/);
  await link(page.getByRole('banner'), 'Sammet').click();
  await expect(heading(page)).toHaveText('Beautiful things, discreetly delivered');
});
