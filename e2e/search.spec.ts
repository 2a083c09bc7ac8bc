import { button, cardTitles, field, heading, main, signIn } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

test('a buyer searches by keyboard, narrows, and is shown the way out of no results @hosted', async ({
  page,
}) => {
  await page.goto('/products');
  const search = page.getByRole('combobox', { name: 'Search products' });
  await search.fill('mulb');
  await expect(page.getByRole('option', { name: 'mulberry' })).toBeVisible();
  await search.press('ArrowDown');
  await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toHaveText(
    'mulberry',
  );
  await expectAccessible(page);
  await search.press('Enter');
  await expect(search).toHaveValue('mulberry');
  await expect(search).toHaveAttribute('aria-expanded', 'false');

  await search.fill('sidne');
  await search.press('Enter');
  await expect(main(page)).toContainText('Showing results for “siden”');
  await expect(field(page, '100 ml')).toBeHidden();
  await expect(field(page, 'Clothing & Lingerie')).toHaveAccessibleDescription('3');
  await field(page, 'S').check();
  await field(page, 'M').check();
  await expect(page).toHaveURL('/products?searchQuery=sidne&size=S&size=M');
  await expect(cardTitles(page)).toHaveText(['Emerald silk kimono robe', 'Champagne silk slip']);

  await field(page, 'Max').fill('100');
  await button(page, 'Go').click();
  await button(page, 'Without “Up to 100 SEK”: 2 products').click();
  await button(page, 'Remove filter: Size M').click();
  await expect(cardTitles(page)).toHaveText(['Champagne silk slip']);
});

test('a seller names the shop, whose page has its own search and leads to the reviews', async ({
  page,
}) => {
  await signIn(page, 'demo_seller');
  await page.goto('/profile');
  await field(page, 'Shop name').fill('Ceder & Kort');
  await button(page, 'Save profile').click();
  await expect(page.getByText('Profile saved.')).toBeVisible();
  await page.goto('/sellers/demo_seller');
  await expect(heading(page)).toHaveText('Ceder & Kort demo_seller');

  await field(page, 'Sort by').selectOption('price-asc');
  await expect(cardTitles(page)).toHaveText(['Conversation cards for two', 'Cedar massage candle']);
  await field(page, 'Search this shop').fill('massage');
  await expect(cardTitles(page)).toHaveText(['Cedar massage candle']);
  await button(page, /\d reviews/).click();
  await expect(page.getByRole('heading', { name: 'Reviews' })).toBeFocused();
  await expect(page.getByRole('heading', { name: 'Reviews' })).toBeInViewport();
});
