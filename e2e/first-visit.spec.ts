import { holdScripts } from './support/device';
import {
  button,
  cardTitles,
  field,
  fillAddress,
  fillRegistration,
  heading,
  link,
  main,
  orderCards,
  pay,
} from './support/steps';
import { expect, expectAccessible, PHONE, test } from './support/test';

test.use({ visitor: 'new' });

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test('a newcomer finds a product, registers, pays and sees the order', async ({ page }) => {
      await page.goto('/');
      await button(page, 'I am 18 or older').click();
      await expect(button(page, 'Reject All')).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Reject All').click();
      await link(page, 'Browse Marketplace').click();
      await page.getByRole('combobox', { name: 'Search products' }).fill('mandelolja');
      await expect(cardTitles(page)).toHaveText(['Almond massage oil']);
      await link(page, 'Almond massage oil').click();
      await button(page, 'Add to Cart').click();
      await link(page, 'Cart, 1 item').click();
      await expect(main(page)).toContainText('Calculated at checkout');
      await expectAccessible(page);
      await button(page, 'Proceed to Checkout').click();
      await link(page, 'Create an account').click();
      await fillRegistration(page, 'newcomer');
      await expect(heading(page)).toHaveText('Checkout');
      await fillAddress(page, 'SE-11455');
      await expectAccessible(page);
      await pay(page);

      await expect(page.getByText('Order placed successfully!')).toBeVisible();
      await expect(orderCards(page)).toContainText(/Order #[0-9A-F]{8}/);
      await expect(orderCards(page)).toContainText(
        "Åsa O'Brien-Öberg, Storgatan 1, 114 55 Stockholm",
      );
      await expect(orderCards(page)).toContainText('1 x 299 SEK');
      await expect(orderCards(page)).toContainText('Processing');
      await expect(page).toHaveURL('/orders');
      await expect(page.getByText('Order placed successfully!')).toBeHidden();
    });
  });
}

test('the age gate goes by the visitor’s own date and keeps no birth date', async ({ page }) => {
  // Half past midnight in Stockholm, still the day before in UTC.
  await page.clock.setFixedTime('2027-03-09T23:30:00Z');
  await page.goto('/products/1');
  const gate = page.getByRole('dialog');
  for (const [date, message] of [
    ['', 'Please enter your date of birth'],
    ['2030-01-01', 'Date of birth cannot be in the future'],
    ['2009-03-11', 'You must be 18 or older to access the product'],
  ]) {
    await field(gate, 'Date of birth').fill(date);
    await button(gate, 'Verify Age').click();
    await expect(gate.getByRole('alert')).toHaveText(message);
  }
  await expectAccessible(page);
  await page.reload();
  await expect(button(gate, 'Verify Age')).toBeEnabled();
  await expect(button(gate, /18 or older/)).toBeHidden();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await field(gate, 'Date of birth').fill('2009-03-10');
  await button(gate, 'Verify Age').click();

  await expect(heading(page)).toHaveText('Plum pebble massager');
  expect(await stored(page)).toEqual({
    ageVerified: 'true',
    ageVerificationDate: '2027-03-09T23:30:00.000Z',
  });
});

test.describe('on a phone, with the cookie banner unanswered', () => {
  test.use(PHONE);

  test('nothing on a product’s page moves when the banner comes', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('ageVerified', 'true'));
    const release = await holdScripts(page);
    await page.goto('/products/1', { waitUntil: 'domcontentloaded' });
    const places = () =>
      Promise.all(
        [heading(page), button(page, 'Add to Cart')].map(
          async (part) => (await part.boundingBox())!.y,
        ),
      );
    await expect(button(page, 'Add to Cart')).toBeVisible();
    const before = await places();

    release();
    await expect(button(page, 'Reject All')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('style', /--banner-height/);
    expect(await places()).toEqual(before);
  });
});

test('on a short screen, the page opens at its top', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 300 });
  await page.goto('/products');
  const pass = button(page, 'I am 18 or older');
  await pass.scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await pass.click();
  await expect(heading(page)).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('neither the page nor the gate flashes before the scripts arrive', async ({ page }) => {
  await page.route('**/chunks/**', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.goto('/products/1');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.getByText('A palm-sized massager')).toBeHidden();

  await page.evaluate(() => localStorage.setItem('ageVerified', 'true'));
  await page.reload();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('A palm-sized massager')).toBeVisible();
  await expect(page).toHaveTitle('Plum pebble massager · Sammet');
});

test('cookies can be chosen by category, and the answer lasts', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Accept All')).toBeHidden();
  await button(page, 'I am 18 or older').click();
  await button(page, 'Customize').click();
  await expect(field(page, 'Necessary')).toBeDisabled();
  await field(page, 'Analytics').check();
  await button(page, 'Save Preferences').click();

  await page.reload();
  await expect(link(page, 'Login')).toBeVisible();
  await expect(button(page, 'Accept All')).toBeHidden();
  const { cookieConsent, cookieConsentDate } = await stored(page);
  expect(JSON.parse(cookieConsent)).toEqual({
    necessary: true,
    analytics: true,
    marketing: false,
    preferences: false,
  });
  expect(Date.parse(cookieConsentDate)).not.toBeNaN();
});
