import { NEUTRAL_TITLE } from '@/lib/settings';
import { readStorage } from './support/device';
import { button, cardTitles, field, openTab, region } from './support/steps';
import { readTable } from './support/storage';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

test('cookie choices keep what they say, and withdrawing them deletes it', async ({ page }) => {
  async function choose(isAllowed: boolean) {
    await button(page.getByRole('contentinfo'), 'Cookie settings').click();
    await field(page, 'Preferences').setChecked(isAllowed);
    await field(page, 'Analytics').setChecked(isAllowed);
    await button(page, 'Save Preferences').click();
  }
  await page.goto('products/2');
  await choose(true);
  await page.goto('products?searchQuery=pebble');
  await expect.poll(() => readTable(page, 'searchTerms')).toMatchObject([{ term: 'pebble' }]);
  await cardTitles(page).getByRole('link', { name: 'pebble' }).click();
  await expect(button(page, 'Add to Cart')).toBeEnabled();
  await page.goto('products/3');
  await expect(region(page, 'Recently viewed')).toContainText('pebble');

  await choose(false);
  await expect(region(page, 'Recently viewed')).toBeHidden();
  await expect.poll(() => readTable(page, 'searchTerms')).toEqual([]);
  expect(Object.keys((await readStorage(page)).local)).not.toContain('sammet.recent');
});

test('after "erase everything" nothing is left, in other tabs either', async ({ page }) => {
  await page.goto('discretion');
  const other = await openTab(page, 'demo_buyer');
  await other.goto('products/1');
  await button(other, 'Discreet mode').click();
  await expect(page).toHaveTitle(NEUTRAL_TITLE);

  const reloads = [page, other].map((tab) => tab.waitForEvent('load'));
  await button(page, 'Erase everything').click();
  await button(page.getByRole('dialog'), 'Erase everything').click();
  await Promise.all(reloads);
  for (const tab of [page, other]) {
    await expect(button(tab, 'I am 18 or older')).toBeVisible();
    await expect(tab.locator('[data-running]')).toBeAttached();
    expect(await readStorage(tab)).toEqual({
      databases: {},
      local: {},
      tab: {},
      cookies: '',
      caches: [],
    });
  }
});
