import type { Page } from '@playwright/test';
import { STORAGE_KEYS } from '@/lib/storage-keys';
import { holdScripts, readStorage, startWith } from './support/device';
import { button, field, heading, main } from './support/steps';
import { expect, PHONE, test } from './support/test';

const root = (page: Page) => page.locator('html');

test.use(PHONE);

test.describe('a first visit', () => {
  test.use({ visitor: 'new' });

  test('has a gate that changes language at once, and keeps the focus', async ({ page }) => {
    await page.route('**/swedish.*', () => undefined);
    await page.goto('products');
    await button(page, 'Verify Age').click();
    await button(page, 'Svenska').press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Ange ditt födelsedatum');
    await expect(button(page, 'English')).toBeFocused();
  });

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

test.describe('a Swedish browser', () => {
  test.use({ locale: 'sv-SE' });

  /** Returns the way to read every text that the elements have had in a painted frame. */
  async function watchFrames(page: Page, selector: string) {
    await page.addInitScript((selector) => {
      const shown = new Set<string>();
      Object.assign(window, { shown });
      requestAnimationFrame(function note() {
        for (const element of document.querySelectorAll<HTMLElement>(selector))
          if (element.checkVisibility({ visibilityProperty: true })) shown.add(element.innerText);
        requestAnimationFrame(note);
      });
    }, selector);
    return () => page.evaluate<string[]>('[...shown]');
  }

  test.describe('on its first visit', () => {
    test.use({ visitor: 'new' });

    test('is greeted in Swedish, which is not stored as a choice', async ({ page }) => {
      const shown = await watchFrames(page, 'h1, h2');
      const release = await holdScripts(page);
      await page.goto('discretion', { waitUntil: 'domcontentloaded' });
      await expect(page.getByRole('heading')).toHaveAccessibleName('Har du fyllt 18 år?');
      const birthDate = page.getByRole('textbox', { name: 'Födelsedatum', exact: true });
      await birthDate.fill('1990-05-17');

      release();
      await expect(button(page, 'Bekräfta ålder')).toBeEnabled();
      await expect(birthDate).toHaveValue('1990-05-17');
      expect(await shown()).toEqual(['Har du fyllt 18 år?']);
      await expect(page.locator('link[rel=preload][href*="/swedish."]')).toHaveCount(1);
      await button(page, 'Jag har fyllt 18 år').click();
      await field(page, 'Tema').selectOption('dark');

      const { local } = await readStorage(page);
      const stored: unknown = JSON.parse(local[STORAGE_KEYS.preferences]);
      expect(stored).toHaveProperty('theme', 'dark');
      expect(stored).not.toHaveProperty('language');
    });
  });

  test('sees no frame of English, not even of the exported samples', async ({ page }) => {
    const shown = await watchFrames(page, 'main h1, article :is(h2, h3)');
    const release = await holdScripts(page);
    await page.goto('products', { waitUntil: 'commit' });
    await expect(page.locator('main h1')).toHaveText('Marketplace');
    await expect(page.locator('main h1')).toBeHidden();
    await expect(page.locator('main img').first()).toBeVisible();
    await expect(root(page)).toHaveAttribute('lang', 'sv');
    await expect(page).toHaveTitle('Sammet');

    release();
    await expect.poll(shown).toContain('Smaragdgrön morgonrock i siden');
    expect((await shown()).join()).not.toMatch(/Marketplace|silk/);
    await expect(page).toHaveTitle(/^Marknadsplats/);
  });

  test('keeps the English that version 1 stored', async ({ page }) => {
    await startWith(page, { language: 'en', theme: 'dark', isDiscreet: false, pinHash: '' });
    await page.goto('products/12');
    await expect(heading(page)).toHaveText('Midnight silk eye mask');
    await expect(root(page)).toHaveAttribute('lang', 'en');
  });

  test('has samples that switch with the language at once @hosted', async ({ page }) => {
    await page.goto('products/12');
    await expect(heading(page)).toHaveText('Midnattsblå ögonmask i siden');
    await button(page, 'Lägg i varukorgen').first().click();
    await expect(button(page, /^Tillagd/).first()).toBeVisible();

    await page.goto('cart');
    await expect(main(page)).toContainText(/Midnattsblå ögonmask i siden.*En storlek/);
    await button(page.getByRole('contentinfo'), 'English').click();
    await expect(main(page)).toContainText(/Midnight silk eye mask.*One size/);
  });
});
