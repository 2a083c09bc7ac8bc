import type { Page } from '@playwright/test';
import { EXIT_URL } from '@/lib/settings';
import {
  button,
  cardTitles,
  field,
  headerLink,
  heading,
  link,
  signIn,
  tapTwice,
} from './support/steps';
import { expect, expectAccessible, PHONE, test } from './support/test';

const sheet = (page: Page) => page.getByRole('dialog');

/** Counts the entries that Back can return to, once a closed dialog has taken its own away. */
const expectStepsBack = (page: Page, count: number) =>
  expect.poll(() => page.evaluate('navigation.currentEntry.index')).toBe(count);

test('a wide header searches and leads to a category', async ({ page }) => {
  await page.goto('/about');
  await button(page, 'Discreet mode').click();
  await field(page, 'Search Sammet').fill('almond');
  await field(page, 'Search Sammet').press('Enter');
  await expect(cardTitles(page)).toHaveText(['Almond massage oil']);
  await expect(page).toHaveURL('/products');
  await expect(field(page, 'Search Sammet')).toBeHidden();

  await headerLink(page, 'Books & Media').click();
  await expect(page).toHaveURL('/products?category=books-media');
  await expect(heading(page)).toHaveText('Books & Media');
  await expect(headerLink(page, 'Books & Media')).toHaveAttribute('aria-current', 'true');

  await headerLink(page, 'About').click();
  await field(page, 'Search Sammet').fill('badsalt');
  await page.getByRole('option', { name: /^Rose bath salts/ }).click();
  await expect(heading(page)).toHaveText('Rose bath salts');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Back closes a sheet, and no sheet leaves a step behind', async ({ page }) => {
    await signIn(page);
    await expectStepsBack(page, 0);
    await button(page, 'Menu').click();
    await expect(sheet(page).getByRole('heading', { name: 'demo_buyer' })).toBeVisible();
    await expectAccessible(page);
    await page.goBack();
    await expect(sheet(page)).toBeHidden();
    await expect(button(page, 'Menu')).toBeFocused();
    await expect(page).toHaveURL('/dashboard');

    await page.goForward();
    await expectStepsBack(page, 0);
    await button(page, 'Categories').click();
    await expectStepsBack(page, 1);
    await page.reload();
    await expectStepsBack(page, 0);

    await button(page, 'Categories').click();
    await link(sheet(page), 'Books & Media').click();
    await expect(page).toHaveURL('/products?category=books-media');
    await expect(sheet(page)).toBeHidden();
    await button(page, 'Menu').click();
    await button(sheet(page), 'Close').click();
    await expectStepsBack(page, 1);
    await page.goBack();
    await expect(heading(page)).toHaveText('Welcome, demo_buyer');
  });

  test('a second tap presses nothing in a sheet that comes late', async ({ page }) => {
    await signIn(page);
    await tapTwice(button(page, 'Menu'), () => expect(button(page, 'Logout')).toBeVisible());
    await expect(sheet(page).getByRole('heading', { name: 'demo_buyer' })).toBeVisible();
  });

  test('a second tap on Filters is no quick exit, though the sheet is sliding', async ({
    page,
  }) => {
    await page.route(EXIT_URL, (route) => route.abort());
    await page.goto('/products');
    await page.addStyleTag({ content: 'dialog { translate: 0 1px }' });
    const filters = button(page, 'Filters');
    await expect(filters).toBeEnabled();
    const { x, y, width, height } = (await filters.boundingBox())!;
    const exit = button(sheet(page), 'Quick exit');
    await tapTwice(filters, async () => {
      // Where it lies depends on the phone's height.
      await exit.evaluate(
        (node, [left, top]) => {
          const box = node.getBoundingClientRect();
          node.style.translate = `${left - box.x - 22}px ${top - box.y - 22}px`;
        },
        [x + width / 2, y + height / 2],
      );
    });
    await expect(exit).toBeVisible();
    await expect(exit).not.toBeFocused();
  });

  test('filters outlast their sheet as one step, with a hidden search', async ({ page }) => {
    await page.goto('/about');
    await button(page, 'Discreet mode').click();
    await field(page, 'Search Sammet').fill('massage');
    await field(page, 'Search Sammet').press('Enter');
    await expect(heading(page)).toHaveText('Marketplace');

    for (const close of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
      await button(page, /^Filters/).click();
      await sheet(page).getByText('Wellness & Self-Care').click();
      await sheet(page).getByText('New', { exact: true }).click();
      await close();
      await expect(sheet(page)).toBeHidden();
      await expectStepsBack(page, 2);
      await expect(page).toHaveURL('/products?category=wellness-selfcare&condition=new');
      await expect(field(page, 'Search products')).toHaveValue('massage');
      await page.goBack();
      await expect(page).toHaveURL('/products');
      await expect(field(page, 'Search products')).toHaveValue('massage');
    }
  });
});
