import type { Route } from '@playwright/test';
import { createListing, TITLE } from '../support/selling';
import { button, cardTitles, heading, link, main, signIn } from '../support/steps';
import { expect, expectOpaque, test } from '../support/test';

test('a page comes with its content, and a gone listing with a 404', async ({ page }) => {
  // While no question is answered, what shows came with the HTML.
  const held: Route[] = [];
  await page.route('**/api/catalog.*', (route) => void held.push(route));
  await page.goto('products');
  await expect(cardTitles(page)).toHaveCount(8);
  await expect(page.locator('link[rel=preload][href*="/samples/"]')).toHaveCount(4);

  const eighth = cardTitles(page).nth(7).getByRole('link');
  await eighth.focus();
  await expect
    .poll(() => held.map((route) => route.request().url()).join())
    .toContain('listProducts');
  await Promise.all(held.map((route) => route.continue()));
  await expect(cardTitles(page)).toHaveCount(15);
  await expect(eighth).toBeFocused();

  expect((await page.goto('sellers/demo_seller'))?.status()).toBe(200);
  await expect(cardTitles(page).first()).toBeVisible();
  const arrival = await page.goto('products/1');
  expect(arrival?.status()).toBe(200);
  await expect(main(page)).toContainText('SEK');
  expect(await arrival?.text()).toContain(`<title>${await heading(page).innerText()} · Sammet`);
  await page.unrouteAll();

  const canonical = page.locator('link[rel=canonical]');
  await expect(canonical).toHaveAttribute('href', /\/products\/1$/);
  await link(page, 'Cart').first().click();
  await expect(canonical).toHaveCount(0);

  const script = await page.locator('script[src]').first().getAttribute('src');
  const packed = await page.request.get(script!, { headers: { 'accept-encoding': 'br' } });
  // Only what the build has packed has its length known beforehand.
  expect(packed.headers()).toMatchObject({
    'content-encoding': 'br',
    'content-length': expect.any(String),
  });

  expect((await page.request.get('metrics')).status()).toBe(404);
  expect(await (await page.request.get('sellers/nobody')).text()).toContain(
    '<title>Seller not found · Sammet',
  );
  const gone = await page.goto('products/no-such-listing');
  expect(gone?.status()).toBe(404);
  expect(await gone?.text()).toContain('<title>Product Not Found · Sammet');
  await expect(heading(page)).toHaveText(/not found/i);
});

test('of the cards that the focus crosses, only the last is fetched, and a clicked one is drawn first', async ({
  page,
}) => {
  await page.goto('products');
  await expect(cardTitles(page)).toHaveCount(15);
  const asked: string[] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('catalog.getProduct')) asked.push(request.postData()!);
  });
  const answered = page.waitForResponse('**/catalog.getProduct');
  const lastId = await cardTitles(page)
    .getByRole('link')
    .evaluateAll(async (links) => {
      for (const each of links) {
        // Set first, so that it is due before the card's own wait on any machine.
        const moment = new Promise((done) => setTimeout(done, 20));
        each.focus();
        await moment;
      }
      return links.at(-1)!.getAttribute('href')!.split('/').at(-1);
    });
  await answered;
  expect(asked).toEqual([expect.stringContaining(`"listingId":"${lastId}"`)]);

  const first = cardTitles(page).first().getByRole('link');
  const title = await first.innerText();
  const headingWhenAsked = await first.evaluate((card: HTMLElement) => {
    const { fetch } = window;
    const asking = new Promise((resolve) => {
      window.fetch = (resource, options) => {
        if (String(resource).endsWith('catalog.getProduct'))
          resolve(document.querySelector('h1')!.textContent);
        return fetch(resource, options);
      };
    });
    for (const type of ['pointerover', 'pointerdown', 'pointerup'])
      card.dispatchEvent(new PointerEvent(type, { bubbles: true }));
    card.click();
    return asking;
  });
  expect(headingWhenAsked).toBe(title);
  await expect(button(page, 'Add to Cart')).toBeVisible();
});

test('a card stays on screen when its product fails to come, wherever the mouse is', async ({
  page,
  allow,
}) => {
  allow(/status of 500/);
  await page.route('**/api/catalog.getProduct', (route) => route.fulfill({ status: 500 }));
  await page.goto('products');
  await expect(link(page, 'Login')).toBeVisible();
  await link(main(page), 'Almond massage oil').focus();
  await link(main(page), 'Plum pebble massager').hover();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(heading(page)).toHaveText('Almond massage oil');

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Add to Cart')).toBeVisible();
});

test('a shop’s reviews show though its goods fail to come', async ({ page, allow }) => {
  allow(/status of 500/);
  await page.route('**/api/catalog.listProducts', (route) => route.fulfill({ status: 500 }));
  await page.goto('sellers/demo_seller');
  await expect(button(page, 'Try again')).toBeVisible();
  await expectOpaque(page.getByRole('heading', { name: 'About the seller' }));
});

test('Back shows a shop, a product and the list before the server answers', async ({ page }) => {
  await page.goto('products');
  await expect(cardTitles(page)).toHaveCount(15);
  await link(main(page), 'Almond massage oil').click();
  await expect(heading(page)).toHaveText('Almond massage oil');
  await link(main(page), 'View Profile').click();
  await expect(heading(page)).toContainText(/nordlys/i);
  await expect(cardTitles(page)).toContainText(['Almond massage oil']);
  await link(page, 'Cart').first().click();
  await expect(page).toHaveURL(/cart/);

  await page.route('**/api/catalog.*', () => {});
  await page.goBack();
  await expect(cardTitles(page)).toContainText(['Almond massage oil']);
  const firstDrawn = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector('h1')?.textContent === 'Almond massage oil')
            resolve(document.querySelector('main')!.textContent);
        }).observe(document.body, { childList: true, subtree: true });
        history.back();
      }),
  );
  expect(firstDrawn).toContain('Description');
  await page.goBack();
  await expect(cardTitles(page)).toHaveCount(15);
});

test.describe('before the age gate, where a crawler stays', () => {
  test.use({ visitor: 'new' });

  test('a listing has its text, but nobody’s goods are listed or fetched', async ({ page }) => {
    const fetched: string[] = [];
    page.on('request', (request) => void fetched.push(request.url()));
    await page.goto('products');
    await expect(button(page, 'I am 18 or older')).toBeEnabled();
    await expect(page.locator('article')).toHaveCount(0);
    expect(fetched.filter((url) => url.includes('/samples/'))).toEqual([]);

    await page.goto('products/1');
    await expect(page.locator('main')).toContainText('SEK');
  });
});

test('a member’s photo is not fetched behind the age gate', async ({ page }) => {
  await signIn(page, 'demo_seller');
  const id = await createListing(page);

  await page.evaluate(() => localStorage.removeItem('ageVerified'));
  const photos: string[] = [];
  page.on('request', (request) => request.url().includes('/photos/') && photos.push(request.url()));
  await page.goto(`products/${id}`);
  await expect(page.locator('main h1')).toHaveText(TITLE);
  await expect(page.locator('main img')).toHaveCount(0);
  expect(photos).toEqual([]);
  await button(page, 'I am 18 or older').click();
  await expect.poll(() => photos.join()).toContain('/full');
});
