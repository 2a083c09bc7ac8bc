import { heading, link } from '../support/steps';
import { expect, test } from '../support/test';
import { chooseEnglish } from './steps';

test('links, pictures and run-time routes work under a base path', async ({ page }) => {
  await chooseEnglish(page);
  await page.goto('products/made-at-run-time');
  await expect(heading(page)).toHaveText('Product Not Found');
  await expect(page).toHaveURL(/\/shop\/products\/made-at-run-time$/);

  await link(page.getByRole('banner'), 'Rosé & Mörk Atelier').click();
  await expect(heading(page)).toHaveText('Beautiful things, discreetly delivered');
  const category = link(page.getByRole('main'), 'Scent');
  await category.scrollIntoViewIfNeeded();
  for (const picture of [page.getByRole('main').locator('img').first(), category.locator('img')])
    await expect(picture).toHaveJSProperty('naturalWidth', 800);
  await category.click();
  await expect(page).toHaveURL(/\/shop\/products\?category=scent$/);
});
