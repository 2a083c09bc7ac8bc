import { listingRow } from './support/selling';
import { button, cardTitles, heading, link, main, region, signIn } from './support/steps';
import { expect, test } from './support/test';

test('the front page shows nothing that is sold', async ({ page }) => {
  const title = 'Cedar massage candle';
  await page.goto('');
  await expect(cardTitles(page)).toContainText([title]);

  await signIn(page, 'demo_seller');
  await page.goto('my-listings');
  await button(listingRow(page, title), /Available/).click();
  await expect(button(listingRow(page, title), /Sold/)).toBeVisible();

  await page.goto('');
  await expect(cardTitles(page)).toHaveCount(8);
  await expect(main(page)).not.toContainText(title);
});

test('a buyer’s dashboard leads with their orders', async ({ page }) => {
  await signIn(page);
  await expect(main(page)).toContainText(/Your latest orders.*Active Listings/);
  await link(region(page, 'Your latest orders'), 'Midnight silk eye mask').click();
  await expect(heading(page)).toHaveText(/^Order #/);
});
