import type { Page } from '@playwright/test';
import { startWith } from './support/device';
import {
  button,
  cardTitles,
  headerLink,
  heading,
  link,
  main,
  orderCards,
  pay,
  payButton,
  reachCheckout,
  signIn,
} from './support/steps';
import { changeListing } from './support/storage';
import { expect, test } from './support/test';

/** As Chrome's translation does: each text node gives way to a <font>, now and as more come. */
function translate(page: Page) {
  return page.evaluate(() => {
    function replaceTexts() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts.filter(
        (node) => !node.parentElement!.closest('font, script, textarea, option'),
      )) {
        text.before(Object.assign(document.createElement('font'), { textContent: text.data }));
        text.remove();
      }
    }
    replaceTexts();
    new MutationObserver(() => requestAnimationFrame(replaceTexts)).observe(document.body, {
      childList: true,
      subtree: true,
    });
  });
}

test('in a page that the browser translates, the Pay button shows what is ordered', async ({
  page,
}) => {
  await signIn(page);
  await reachCheckout(page, 6);
  await translate(page);
  await changeListing(page, '6', { price: 90_000 });
  await payButton(page).click();
  await button(page, 'Update cart').click();
  await expect(payButton(page)).toHaveText('Pay 900 SEK');
  await pay(page);
  await expect(orderCards(page).first()).toContainText('Total900 SEK');
});

test('without a connection a link gives a notice, and opens when the line is back', async ({
  page,
  context,
  allow,
}) => {
  allow(/net::ERR_INTERNET_DISCONNECTED/);
  await page.goto('products');
  await expect(cardTitles(page).first()).toBeVisible();
  await expect(headerLink(page, 'Login')).toBeVisible();
  await context.setOffline(true);
  await link(page.getByRole('contentinfo'), /^Help/).click();
  await expect(page.getByText('There is no connection.')).toBeVisible();
  await expect(cardTitles(page).first()).toBeVisible();

  await context.setOffline(false);
  await expect(heading(page)).toHaveText(/^Help/);
});

test('a screen reader hears a page’s title, and never that it is loading', async ({ page }) => {
  await signIn(page);
  await headerLink(page, /^Messages/).click();
  const announcer = page.locator('next-route-announcer').getByRole('alert');
  await expect(announcer).toHaveText('Messages · Sammet');
  await headerLink(page, 'Orders').click();
  await link(main(page), 'View Details').first().click();
  await expect(announcer).toHaveText(/^Order #\w+ · Sammet$/);
});

test('in discreet mode the tab never has a product’s name', async ({ page }) => {
  await startWith(page, { isDiscreet: true });
  await page.addInitScript(() => {
    window.titles = new Set();
    new MutationObserver(() => window.titles.add(document.title)).observe(document, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await page.goto('products/1');
  await expect(button(page, 'Add to Cart')).toBeEnabled();
  await headerLink(page, 'Cart').click();
  await expect(heading(page)).toContainText(/cart/i);
  const title = await page.title();
  expect((await page.evaluate(() => [...window.titles])).filter(Boolean)).toEqual([title]);
  expect(title).not.toContain('Sammet');
});
