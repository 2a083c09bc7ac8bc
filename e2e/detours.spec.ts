import { fillAdminLogin } from './support/admin';
import { startWith } from './support/device';
import { drawJpeg, file, listingRow } from './support/selling';
import {
  addToCart,
  button,
  cardTitles,
  confirm,
  field,
  fillAddress,
  fillLogin,
  fillRegistration,
  headerLink,
  heading,
  link,
  main,
  orderCards,
  PASSWORD,
  pay,
  region,
  signIn,
} from './support/steps';
import { putRows, readTable } from './support/storage';
import { expect, PHONE, test } from './support/test';

test('registering at checkout: two address lines, Back to the shop, and a recovery code until it is saved', async ({
  page,
}) => {
  await addToCart(page, 1);
  await page.goto('cart');
  await button(page, 'Proceed to Checkout').click();
  await expect(page).toHaveURL(/auth\/login/);
  await main(page).locator('a[href*="/auth/register"]').click();
  await fillRegistration(page, 'bruno');
  await fillAddress(page);
  await field(page, 'Flat, c/o or second line').fill('lgh 1102');
  await pay(page);
  await expect(orderCards(page)).toContainText('Storgatan 1, lgh 1102');
  await page.goBack();
  await expect(page).toHaveURL(/\/cart$/);
  await page.goForward();

  await link(page, 'Save your recovery code.').click();
  const panel = region(page, 'Your recovery code');
  await expect(panel.getByRole('code')).toBeVisible();
  await page.reload();
  await confirm(panel, 'New recovery code', (dialog) =>
    field(dialog, 'Current password').fill(PASSWORD),
  );
  await expect(panel.getByRole('code')).toBeVisible();
  await button(panel, 'I have saved it').click();
  await expect(panel).toBeHidden();
});

test('signing in leads back to a discreet search, and to the admin’s page that was asked for', async ({
  page,
}) => {
  await startWith(page, { isDiscreet: true });
  await page.goto('products');
  await field(page, 'Search products').fill('silk');
  await button(page, 'Save search').click();
  await expect(page).toHaveURL(/auth\/login(?!.*silk)/);
  await fillLogin(page, 'demo_buyer');
  await expect(field(page, 'Search products')).toHaveValue('silk');
  await expect(page).toHaveURL(/\/products$/);

  await page.goto('admin/orders?tab=problems');
  await fillAdminLogin(page, 'admin', 'sammet-admin');
  await expect(page).toHaveURL(/\/admin\/orders\?tab=problems$/);
});

test('a slow page is shown to be on its way, and a sign-in that ends meanwhile does not turn the visitor back', async ({
  page,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/\/help\b/, (route) => released.then(() => route.continue()));
  await page.goto('auth/login');
  await expect(headerLink(page, 'Login')).toBeVisible();
  const sign = page.locator('[aria-live]').getByText('Loading...');
  // A step within the page, which the router does not tell of.
  await page.evaluate(() => history.pushState(history.state, ''));
  await link(page.getByRole('contentinfo'), /^Help/).click();
  await expect(sign).toHaveCount(1);
  await page.goBack();
  await expect(sign).toHaveCount(0);

  await link(page.getByRole('contentinfo'), /^Help/).click();
  await fillLogin(page, 'demo_buyer');
  await expect(headerLink(page, 'Orders')).toBeVisible();
  await expect(sign.locator('..')).toBeInViewport();
  release();
  await expect(heading(page)).toHaveText(/^Help/);
  await expect(sign).toHaveCount(0);
});

test('Save as Draft waits for a photo that is being prepared', async ({ page }) => {
  await signIn(page);
  await page.goto('sell');
  const photo = await drawJpeg(page);
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    const released = new Promise((resolve) => addEventListener('release', resolve));
    HTMLCanvasElement.prototype.toBlob = function (...args) {
      void released.then(() => toBlob.apply(this, args));
    };
  });
  await field(page, 'Title').fill('Unfinished');
  await field(page, 'Choose photos').setInputFiles(file('box.jpg', photo));
  await button(page, 'Save as Draft').click();
  await page.evaluate(() => dispatchEvent(new Event('release')));
  await expect(listingRow(page, 'Unfinished').locator('img')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the filter sheet’s big button applies a typed price', async ({ page }) => {
    await page.goto('products');
    await button(page, 'Filters').click();
    const sheet = page.getByRole('dialog');
    await field(sheet, 'Max').fill('cheap');
    await button(sheet, /^Show/).click();
    await expect(sheet.getByRole('alert')).toBeVisible();
    await field(sheet, 'Max').fill('500');
    await button(sheet, /^Show/).click();
    await expect(sheet).toBeHidden();
    await expect(page).toHaveURL(/maxPrice=500/);
  });

  test('Back from a reloaded product finds the same place on page 2', async ({ page }) => {
    await page.goto('products');
    await expect(button(page, 'Filters')).toBeEnabled();
    await expect.poll(() => readTable(page, 'listings')).not.toEqual([]);
    const [sample] = await readTable(page, 'listings');
    await putRows(
      page,
      'listings',
      Array.from({ length: 40 }, (_, index) => ({
        ...sample,
        id: `copy-${index}`,
        leadId: `copy-${index}`,
        title: `Copy ${index}`,
      })),
    );
    await page.goto('products?page=2');
    await expect(cardTitles(page)).toHaveCount(24);
    const last = cardTitles(page).last().getByRole('link');
    await last.scrollIntoViewIfNeeded();
    const [title, place] = [await last.textContent(), await page.evaluate(() => scrollY)];
    await last.click();
    await expect(heading(page)).toHaveText(title);
    await page.reload();
    await expect(button(page, 'Add to Cart').or(button(page, 'Sold Out')).first()).toBeVisible();
    await expect(page.locator('[data-running]')).toBeVisible();
    await page.goBack();
    await expect(main(page)).toContainText('Page 2 of 3');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  });
});
