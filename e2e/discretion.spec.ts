import type { Page } from '@playwright/test';
import { NEUTRAL_TITLE } from '@/lib/settings';
import { holdScripts, startWith } from './support/device';
import { button, cardTitles, field, heading, link, main } from './support/steps';
import { expect, PHONE, test } from './support/test';

const icon = (page: Page) => page.locator('link[rel=icon]');
const picture = (page: Page) => main(page).locator('img').first();

test.use(PHONE);

test('discreet mode is one tap, holds from the first paint, and a reveal lasts one page', async ({
  page,
}) => {
  await page.goto('products?searchQuery=plum');
  await expect(field(page, 'Search products')).toHaveValue('plum');
  await button(page, 'Discreet mode').tap();
  await expect(page).toHaveTitle(NEUTRAL_TITLE);
  await expect(page).toHaveURL(/\/products$/);
  await field(page, 'Search products').fill('pebble');
  await expect(cardTitles(page)).toHaveText([/pebble/]);
  await expect(page).toHaveURL(/\/products$/);

  await button(page, 'Reveal pictures on this page').tap();
  await expect(picture(page)).toHaveCSS('filter', 'none');
  await field(page, 'Search products').fill('silk');
  await expect(cardTitles(page).first()).toHaveText(/silk/i);
  await expect(picture(page)).toHaveCSS('filter', /blur/);
  await field(page, 'Search products').fill('pebble');
  await expect(cardTitles(page)).toHaveText([/pebble/]);
  await button(page, 'Reveal pictures on this page').tap();
  await cardTitles(page).getByRole('link').tap();
  await expect(heading(page)).toHaveText(/pebble/);
  await expect(page).toHaveURL(/\/products\/1$/);
  await expect(page).toHaveTitle(NEUTRAL_TITLE);
  await expect(picture(page)).toHaveCSS('filter', /blur/);
  await page.goBack();
  await expect(field(page, 'Search products')).toHaveValue('pebble');

  await link(page.getByRole('contentinfo'), 'Marketplace').tap();
  await expect(field(page, 'Search products')).toHaveValue('');

  const release = await holdScripts(page);
  await page.goto('products/1', { waitUntil: 'commit' });
  await expect(picture(page)).toHaveCSS('filter', /blur/);
  await expect(page).toHaveTitle(NEUTRAL_TITLE);
  await expect(icon(page)).toHaveAttribute('href', '/page.svg');
  await expect(page.locator('meta[name=referrer]')).toHaveAttribute('content', 'no-referrer');
  await expect(page.locator('meta[name=rating][content^=RTA-5042]')).toHaveCount(1);
  release();
  await page.waitForLoadState();
});

test('Back and Forward follow a hidden search, though the address stays the same', async ({
  page,
}) => {
  await startWith(page, { isDiscreet: true });
  await page.goto('products');
  await expect(link(page, 'Login')).toBeVisible();
  await field(page, 'Search products').fill('pebble');
  await expect(cardTitles(page)).toHaveText([/pebble/]);
  await page.goBack();
  await expect(field(page, 'Search products')).toHaveValue('');
  await expect(cardTitles(page)).toHaveCount(15);
  await page.goForward();
  await expect(cardTitles(page)).toHaveText([/pebble/]);
});
