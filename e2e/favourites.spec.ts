import { createListing, TITLE } from './support/selling';
import {
  button,
  cardTitles,
  field,
  fillLogin,
  headerLink,
  link,
  main,
  openTab,
  region,
  register,
} from './support/steps';
import { readTable } from './support/storage';
import { expect, test } from './support/test';

test('a saved search finds a listing, and liking it brings word of a lower price', async ({
  page,
}) => {
  await register(page, 'collector');
  await page.goto('/products');
  await field(page, 'Search products').fill('walnut');
  await button(page, 'Save search').click();
  await expect(page.getByText('Search saved.')).toBeVisible();

  const seller = await openTab(page, 'demo_seller');
  const id = await createListing(seller);
  await headerLink(page, 'Notifications, 1 unread').click();
  await expect(headerLink(page, 'Notifications')).toBeVisible();
  await link(page, `New match for a saved search: ${TITLE}.`).click();
  await button(page, 'Like').click();
  await expect(button(page, 'Like')).toHaveAttribute('aria-pressed', 'true');
  await expect(main(page)).toContainText('1 like');

  await page.goto('/products');
  const hearts = page.getByRole('button', { name: 'Favourite', pressed: true });
  await expect(hearts).toHaveAccessibleDescription(TITLE);
  await hearts.click();
  await expect(hearts).toHaveCount(0);
  await button(page.getByRole('article').filter({ hasText: TITLE }), 'Favourite').press('Enter');
  await expect(hearts).toHaveAccessibleDescription(TITLE);
  await link(page, TITLE).click();
  await expect(button(page, 'Like')).toHaveAttribute('aria-pressed', 'true');

  await page.goto('/dashboard');
  await seller.goto(`/sell?listing=${id}`);
  await field(seller, 'Price (SEK)').fill('150');
  await field(seller, 'Price (SEK)').press('Enter');
  await expect(region(page, 'Recent Activity')).toContainText(`${TITLE} is now 150 SEK.`);
  await expect(headerLink(page, 'Notifications, 1 unread')).toBeVisible();
  await seller.close();

  await page.goto('/favourites');
  await expect(cardTitles(page)).toHaveText([TITLE]);
  const searches = region(page, 'Saved searches');
  await expect(link(searches, '“walnut”')).toHaveAttribute('href', /^\/products\?\w+=walnut$/);
  await button(page, 'Favourite').click();
  await button(searches, 'Remove').click();
  await expect(main(page)).toContainText('No favourites yet');
  await expect(searches.getByRole('link')).toHaveCount(0);
});

test('a guest can report a listing, but must sign in to like it', async ({ page }) => {
  await page.goto('/products/6');
  await button(page, 'Report listing').click();
  await field(page, 'Reason').selectOption('Fraud or misleading');
  await page.getByLabel('Details').fill('The photo is from a catalogue.');
  await button(page.getByRole('dialog'), 'Report').click();
  await expect(page.getByRole('dialog', { name: 'Report received' })).toContainText(/#\w+/);
  expect(await readTable(page, 'reports')).toContainEqual(
    expect.objectContaining({ targetId: '6', reason: 'fraud', reporterId: null, status: 'open' }),
  );
  await page.keyboard.press('Escape');
  await expect(button(page, 'Report listing')).toBeFocused();
  await button(page, 'Like').click();
  await expect(page).toHaveURL(/\/auth\/login\?.*products/);
  await fillLogin(page, 'demo_buyer');
  await expect(button(page, 'Like').first()).toHaveAttribute('aria-pressed', 'true');
});
