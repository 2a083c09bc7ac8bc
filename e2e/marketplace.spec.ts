import { alertIn, button, cardTitles, field, heading, link, main } from './support/steps';
import { putRows, readTable } from './support/storage';
import { expect, expectAccessible, PHONE, test } from './support/test';

test('filters and sorting live in the address, through reload and Back', async ({ page }) => {
  await page.goto('/marketplace?category=wellness-selfcare');
  await expect(page).toHaveURL('/products?category=wellness-selfcare');
  await field(page, 'Sort by').selectOption('price-desc');
  await field(page, 'Min').fill('300');
  await button(page, 'Go').click();
  await button(page, 'List view').click();
  await page.reload();

  await expect(cardTitles(page)).toHaveText(['Cedar massage candle', 'Rose bath salts']);
  await expect(main(page)).toContainText('2 products found');
  await expect(button(page, 'List view')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.goBack();
  await expect(cardTitles(page)).toHaveCount(3);
  await expect(field(page, 'Min')).toHaveValue('');
  await button(page, 'Clear Filters').click();
  await expect(cardTitles(page)).toHaveCount(15);
  await expect(page).toHaveURL('/products');
});

test('search takes words in any order, and says when nothing matches', async ({ page }) => {
  await page.goto('/products');
  await field(page, 'Search products').click();
  await field(page, 'Search products').pressSequentially('ROBE silk');
  await expect(cardTitles(page)).toHaveText(['Emerald silk kimono robe']);
  await expect(main(page)).toContainText('1 product found');
  await field(page, 'Search products').fill('<b>&page=9');
  await expect(page.getByText('No products found')).toBeVisible();
  await page.reload();
  await expect(field(page, 'Search products')).toHaveValue('<b>&page=9');
});

test('nonsense in the address is ignored, and a reversed price range is explained', async ({
  page,
}) => {
  await page.goto('/products?category=x&condition=&minPrice=abc&maxPrice=-4&sortBy=1&page=99');
  await expect(cardTitles(page)).toHaveCount(15);
  await field(page, 'Min').fill('900');
  await field(page, 'Max').fill('100');
  await button(page, 'Go').click();
  await expect(alertIn(page)).toHaveText('The minimum price is higher than the maximum.');
  await expect(cardTitles(page)).toHaveCount(15);
});

async function openWith55Listings(page) {
  await page.goto('/products');
  await button(page, 'Quick Add').first().click();
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
  const [sample] = await readTable(page, 'listings');
  const copies = Array.from({ length: 40 }, (_, n) => ({
    ...sample,
    id: `c${n}`,
    leadId: `c${n}`,
    title: `Copy ${n}`,
  }));
  await putRows(page, 'listings', copies);
  await page.reload();
}

test('Back from a product returns to the same page and place', async ({ page }) => {
  await openWith55Listings(page);
  await button(page, 'Next').click();
  await expect(main(page)).toContainText('Page 2 of 3');

  await expect(cardTitles(page)).toHaveCount(24);
  const card = cardTitles(page).nth(17).getByRole('link');
  const title = await card.textContent();
  await card.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(500);

  for (const reloaded of ['nothing', 'product', 'list']) {
    await card.click();
    await expect(heading(page)).toHaveText(title);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    // Without scripts the product's page cannot go back by itself, so the list is loaded anew.
    if (reloaded === 'list') {
      const runtime = '**/chunks/webpack-*';
      await page.route(runtime, (route) => route.fulfill({ contentType: 'text/javascript' }), {
        times: 1,
      });
      await Promise.all([page.waitForResponse(runtime), page.reload()]);
    }
    if (reloaded === 'product') await page.reload();
    await expect(heading(page)).toHaveText(title);
    if (reloaded === 'product') await expect(link(page, 'Login')).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL('/products?page=2');
    // The address changes before such a load begins, and a load ends any script of the test.
    await expect(main(page)).toContainText('Page 2 of 3');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  }
});

test('Back and Forward go from product to product, each at its place', async ({ page }) => {
  await page.goto('/products');
  await expect(link(page, 'Login')).toBeVisible();
  await link(page, 'Plum pebble massager').click();
  await expect(heading(page)).toHaveText('Plum pebble massager');
  const related = cardTitles(page).first().getByRole('link');
  const title = await related.textContent();
  await related.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(0);

  await related.click();
  await expect(heading(page)).toHaveText(title);
  // Without the related cards, the page is too short.
  await expect(related).toBeVisible();
  await page.mouse.wheel(0, 600);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(600);
  for (let round = 0; round < 2; round++) {
    await page.goBack();
    await expect(heading(page)).toHaveText('Plum pebble massager');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
    await page.goForward();
    await expect(heading(page)).toHaveText(title);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(600);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the count and the pages follow the first cards', async ({ page }) => {
    await openWith55Listings(page);
    await expect(main(page)).toContainText('55 products');
    await expect(main(page)).toContainText('Page 1 of 3');
  });

  test('the menu leads to the marketplace, whose filters open in a sheet', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Menu').click();
    await link(page.getByRole('navigation', { name: 'Menu' }), 'Marketplace').click();
    await button(page, 'Filters').click();
    await expect(field(page.getByRole('dialog'), 'All Categories')).toBeInViewport();
    await expect(field(page.getByRole('dialog'), 'Göteborg')).toHaveAccessibleDescription('1');
    await field(page, 'Like New').check();
    await expectAccessible(page);
    await button(page, 'Show 3 products').click();
    await expect(cardTitles(page)).toHaveCount(3);
    await button(page, 'Quick Add').first().click();
    await expect(link(page, 'Cart, 1 item')).toBeVisible();
  });
});
