import {
  addToCart,
  button,
  cardTitles,
  heading,
  link,
  main,
  pay,
  reachCheckout,
  signIn,
} from './support/steps';
import { expect, PHONE, test } from './support/test';

test('a product has a gallery and related items, and counts a visit once', async ({ page }) => {
  await page.goto('/products/1');
  await expect(main(page)).toContainText('413 views');
  await button(page, 'Show picture 2').click();
  await expect(button(page, 'Show picture 2')).toHaveAttribute('aria-current', 'true');
  await button(page, 'Enlarge picture 2').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: /picture 2 of 2/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Enlarge picture 2')).toBeFocused();

  await expect(cardTitles(page)).toHaveText(['Cognac leather cuffs', 'Ivory and brass wand']);
  await link(page, 'Cognac leather cuffs').click();
  await expect(page).toHaveURL('/products/7');
  await link(page, 'Ivory and brass wand').click();
  await expect(heading(page)).toHaveText('Ivory and brass wand');
  await page.goBack();
  await expect(heading(page)).toHaveText('Cognac leather cuffs');
  await page.goBack();
  await page.reload();
  await expect(main(page)).toContainText('413 views');
});

test('Share copies the true address', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/products/2/');
  await button(page, 'Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${baseURL}/products/2`);
});

test('a one-of-a-kind item added twice stays at 1, with the reason', async ({ page }) => {
  await addToCart(page, 13);
  await button(page, 'Add to Cart').click();
  await expect(
    page.getByText('Only 1 is available, and it is already in your cart.'),
  ).toBeVisible();
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
});

test('a product that has changed never shows its exported content', async ({ page }) => {
  await signIn(page);
  await reachCheckout(page, 13);
  await pay(page);
  await page.goto('/products/13');
  await expect(button(page, 'Item Sold')).toBeDisabled();

  await page.route('**/chunks/**', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.reload();
  await expect(page.getByText('Add to Cart')).toBeAttached();
  await expect(page.getByText('Add to Cart')).toBeHidden();
});

test('an unknown product is told from an unknown page', async ({ page, allow }) => {
  const html = await (await page.goto('/products/no-such-id'))!.text();
  expect(html).toContain('<title>Loading... · Sammet</title>');
  await expect(heading(page)).toHaveText('Product Not Found');
  await expect(page).toHaveURL('/products/no-such-id');

  allow(/404.*nowhere/);
  await page.goto('/nowhere/at/all');
  await expect(heading(page)).toHaveText('Oops! Page Not Found');
  await expect(page).toHaveTitle('Oops! Page Not Found · Sammet');
  await link(page, 'Browse Products').click();
  await expect(heading(page)).toHaveText('Marketplace');
  await page.goBack();
  await expect(heading(page)).toHaveText('Oops! Page Not Found');
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('title, price, size and both buttons are clear on arrival @hosted', async ({
    page,
    shop,
  }) => {
    await page.goto('/products');
    await expect(link(page, 'Login')).toBeVisible();
    let answer = () => {};
    const answered = new Promise<void>((resolve) => (answer = resolve));
    await page.route('**/catalog.getProduct*', (route) => answered.then(() => route.continue()));
    await cardTitles(page)
      .getByRole('link', { name: /kimono robe/i })
      .click();

    const top = [heading(page), main(page).getByText(/^Size /), main(page).getByText('2 499 SEK')];
    const picture = main(page).getByRole('img').first();
    const places = () => Promise.all([picture, ...top].map((part) => part.boundingBox()));
    await expect(heading(page)).toHaveText(/kimono robe/i);
    const early = await places();
    if (shop) await expect(button(page, 'Add to Cart')).toBeHidden();
    answer();

    for (const name of ['Add to Cart', 'Contact Seller'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(early);
    const bar = (await button(page, 'Add to Cart').boundingBox())!;
    for (const place of early) expect(place!.y + place!.height).toBeLessThan(bar.y);
  });
});

test.describe('on a phone’s first visit', () => {
  test.use({ ...PHONE, visitor: 'new' });

  test('the price stands clear of the buy bar and the cookie banner', async ({ page }) => {
    await page.goto('/products/2');
    await button(page, 'I am 18 or older').click();
    await expect(button(page, 'Accept All')).toBeVisible();
    const parts = [main(page).getByText('2 499 SEK'), button(page, 'Add to Cart')];
    await expect(async () => {
      const [price, bar] = await Promise.all(parts.map((part) => part.boundingBox()));
      expect(bar!.y).toBeLessThan((await button(page, 'Accept All').boundingBox())!.y - 100);
      expect(price!.y + price!.height).toBeLessThan(bar!.y);
    }).toPass();
  });
});
