import type { Page } from '@playwright/test';
import { holdScripts, startWith } from './support/device';
import { button, field, heading } from './support/steps';
import { expect, PHONE, test } from './support/test';

const root = (page: Page) => page.locator('html');

test.use(PHONE);

test.describe('a first visit', () => {
  test.use({ visitor: 'new' });

  test('can be in Swedish from the age gate on, errors included', async ({ page }) => {
    await page.goto('');
    await button(page, 'Svenska').click();
    await expect(page.getByRole('heading', { name: 'Har du fyllt 18 år?' })).toBeVisible();
    await expect(root(page)).toHaveAttribute('lang', 'sv');
    await button(page, 'Bekräfta ålder').click();
    await expect(page.getByText('Ange ditt födelsedatum')).toBeVisible();
    await button(page, 'Jag har fyllt 18 år').click();
    await expect(button(page, 'Lämna snabbt')).toBeVisible();
  });
});

test('no Swedish is downloaded until it is chosen, and the footer leads back', async ({ page }) => {
  const bodies: Promise<string>[] = [];
  page.on('requestfinished', (request) => {
    if (/script|document|fetch/.test(request.resourceType()))
      bodies.push(request.response().then((response) => response!.text()));
  });
  const hasSwedish = async () => (await Promise.all(bodies)).join().includes('Varukorg');

  await page.goto('discretion');
  await field(page, 'Theme').selectOption('Dark');
  await expect(root(page)).toHaveAttribute('data-theme', 'dark');
  expect(await hasSwedish()).toBe(false);

  await field(page, 'Language').selectOption('Svenska');
  await expect(heading(page)).toHaveText('Diskretion');
  await expect.poll(hasSwedish).toBe(true);
  await button(page.getByRole('contentinfo'), 'English').click();
  await expect(heading(page)).toHaveText('Discretion');
  await expect(root(page)).toHaveAttribute('lang', 'en');
});

test('a Swedish visitor sees no frame of English', async ({ page }) => {
  await startWith(page, { language: 'sv' });
  await page.addInitScript(() => {
    const shown = new Set<string>();
    Object.assign(window, { shown });
    requestAnimationFrame(function note() {
      const title = document.querySelector('main h1');
      if (title?.checkVisibility({ visibilityProperty: true })) shown.add(title.textContent);
      requestAnimationFrame(note);
    });
  });
  const release = await holdScripts(page);
  await page.goto('products', { waitUntil: 'commit' });
  await expect(page.locator('main h1')).toHaveText('Marketplace');
  await expect(page.locator('main h1')).toBeHidden();
  await expect(root(page)).toHaveAttribute('lang', 'sv');
  await expect(page).toHaveTitle('Sammet');

  release();
  await expect.poll(() => page.evaluate('[...shown]')).toEqual(['Marknadsplats']);
  await expect(page).toHaveTitle(/^Marknadsplats/);
});
