import type { Locator, Page } from '@playwright/test';
import { DURATIONS } from '@/lib/timing';
import { expect, newDevice } from './test';

// Paths have no leading slash, so that the same steps work under a base path.

export const PASSWORD = 'correct horse 9';

export const button = (scope: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const link = (scope: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  scope.getByRole('link', { name, exact: true });
export const field = (scope: Pick<Page, 'getByLabel'>, label: string) =>
  scope.getByLabel(label, { exact: true });
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const main = (page: Page) => page.getByRole('main');
export const alertIn = (page: Page) => main(page).getByRole('alert');
export const cardTitles = (page: Page) => page.getByRole('article').getByRole('heading');
export const region = (page: Page, name: string | RegExp) => page.getByRole('region', { name });
export const headerLink = (page: Page, name: string | RegExp) =>
  link(page.getByRole('banner'), name);

/** Presses a button, and then the button of the same name in the dialog that asks. */
export async function confirm(
  scope: Locator,
  action: string,
  answer?: (dialog: Locator) => Promise<unknown>,
) {
  await button(scope, action).click();
  const dialog = scope.page().getByRole('dialog');
  await answer?.(dialog);
  await button(dialog, action).click();
  await expect(dialog).toBeHidden();
}

/** Two presses on one spot, whatever has come to lie there by the second. */
export async function tapTwice(control: Locator, afterFirst: () => Promise<unknown>) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const box = (await control.boundingBox())!;
  const tap = () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  expect(DURATIONS.secondTap, 'as slow as people double-click').toBeGreaterThan(300);
  // With the clock held, the second comes "at once" however slow the machine is.
  await page.evaluate((held) => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay, ...rest) =>
      delay === held
        ? addEventListener('tapped', work, { once: true })
        : setTimeout(work, delay, ...rest);
    addEventListener('tapped', () => (window.setTimeout = setTimeout), { once: true });
  }, DURATIONS.secondTap);
  await tap();
  await afterFirst();
  await tap();
  await page.evaluate(() => dispatchEvent(new Event('tapped')));
}

/** Presses a button that downloads a file, and returns the file. */
export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export async function fillLogin(page: Page, username: string, password = 'sammet-demo') {
  await field(page, 'Email or username').fill(username);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign In').click();
}

export async function signIn(page: Page, username = 'demo_buyer', password?: string) {
  await page.goto('auth/login');
  await fillLogin(page, username, password);
  await expect(heading(page)).toHaveText(`Welcome, ${username}`);
}

async function giveConsent(page: Page) {
  await page.getByLabel('I am 18 or older, and').check();
  await page.getByLabel('I consent to').check();
}

export async function fillRegistration(page: Page, username: string, { isShop = false } = {}) {
  if (isShop) await giveConsent(page);
  await field(page, 'Email').fill(`${username}@example.com`);
  await field(page, 'Username').fill(username);
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(PASSWORD);
  await button(page, 'Create Account').click();
}

export async function register(page: Page, username: string, options = {}) {
  await page.goto('auth/register');
  await fillRegistration(page, username, options);
  await expect(heading(page)).toHaveText(`Welcome, ${username}`);
}

export async function logOut(page: Page, username: string) {
  await button(page.getByRole('banner'), username).click();
  await button(page, 'Logout').click();
  await expect(link(page, 'Login')).toBeVisible();
}

/** Another tab of the same browser, or with a name, that person's own. */
export async function openTab(beside: Page, username?: string) {
  const tab = await (username ? newDevice(beside) : beside.context().newPage());
  if (username) await signIn(tab, username);
  return tab;
}

export async function addToCart(page: Page, productId: string | number) {
  await page.goto(`products/${productId}`);
  await button(page, 'Add to Cart').click();
  await expect(button(page, 'Added to Cart!').first()).toBeVisible();
}

export async function fillAddress(page: Page, postalCode = '114 55') {
  await field(page, 'Full name').fill("Åsa O'Brien-Öberg");
  await field(page, 'Email').fill('asa@example.com');
  await field(page, 'Address').fill('Storgatan 1');
  await field(page, 'Postal code').fill(postalCode);
  await field(page, 'City').fill('Stockholm');
}

export const payButton = (page: Page) => button(page, /^Pay /);

export async function reachCheckout(page: Page, productId: string | number) {
  await addToCart(page, productId);
  await page.goto('checkout');
  await fillAddress(page);
}

export async function pay(page: Page) {
  await payButton(page).click();
  await expect(page).toHaveURL(/\/orders\?success=true$/);
}

export const orderCards = (page: Page) => page.getByRole('region', { name: /^Order #/ });
