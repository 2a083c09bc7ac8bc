import {
  addToCart,
  alertIn,
  button,
  field,
  fillLogin,
  fillRegistration,
  heading,
  link,
  logOut,
  main,
  openTab,
  orderCards,
  register,
  signIn,
} from './support/steps';
import { expect, expectAccessible, test } from './support/test';

test('registration names each problem, clears it on edit, and rates the password', async ({
  page,
}) => {
  await page.goto('/auth/register');
  await field(page, 'Password').fill('short');
  await button(page, 'Create Account').click();
  await expect(alertIn(page)).toHaveText([
    'Please enter a valid email address',
    'Username must be 3-20 characters, letters, numbers, and underscores only',
    'Password must be at least 8 characters long',
    'Passwords do not match',
  ]);
  await expect(field(page, 'Email')).toBeFocused();
  await expectAccessible(page);
  await field(page, 'Email').fill('x');
  await expect(alertIn(page)).toHaveCount(3);

  await field(page, 'Password').fill('Long enough 42');
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuetext', 'Very Strong');
  await button(page, 'Show password').first().click();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');
  await fillRegistration(page, 'DEMO_buyer');
  await expect(alertIn(page)).toHaveText('Username already taken');
});

test('the guard sends a guest to sign in, and back again', async ({ page }) => {
  await page.goto('/orders');
  await button(page, 'Sign In').click();
  await expect(alertIn(page)).toHaveText('Please enter your email/username and password');
  await fillLogin(page, 'demo_buyer', 'wrong');
  await expect(alertIn(page)).toHaveText('Invalid email/username or password');
  await button(page, 'GitHub').click();
  await expect(page.getByText('Social login not implemented yet')).toBeVisible();
  await fillLogin(page, ' Demo_Buyer ');
  await expect(page).toHaveURL('/orders');
});

test('signing in never leads out of the site', async ({ page }) => {
  await page.goto('/auth/login?next=//elsewhere.example/');
  await fillLogin(page, 'demo_buyer');
  await expect(page).toHaveURL('/dashboard');
});

test('each tab keeps its own session, and only a remembered one starts new tabs', async ({
  page,
}) => {
  await signIn(page, 'demo_buyer');
  const guest = await openTab(page);
  await guest.goto('/');
  await expect(link(guest, 'Login')).toBeVisible();

  await register(await openTab(page), 'remembered');
  const later = await openTab(page);
  await later.goto('/dashboard');
  await expect(heading(later)).toHaveText('Welcome, remembered');
  await page.reload();
  await expect(heading(page)).toHaveText('Welcome, demo_buyer');
  await guest.reload();
  await expect(link(guest, 'Login')).toBeVisible();
});

test('logout clears every tab, and the next account sees nothing of the last', async ({ page }) => {
  await signIn(page);
  await addToCart(page, 1);
  const other = await openTab(page, 'demo_buyer');
  await other.goto('/orders');
  await expect(main(other)).toContainText('Order #');
  await page.goto('/dashboard');
  await logOut(page, 'demo_buyer');

  await expect(page).toHaveURL('/');
  await expect(heading(other)).toHaveText('Welcome back');
  await expect(link(other.getByRole('banner'), 'Cart')).toBeVisible();
  await register(page, 'stranger');
  await link(page.getByRole('banner'), 'Orders').click();
  await expect(main(page)).toContainText('No orders yet');
  await link(page.getByRole('banner'), 'Cart').click();
  await expect(main(page)).toContainText('Your cart is empty');
});

test('switching account without a reload shows none of the first account’s orders', async ({
  page,
}) => {
  await signIn(page);
  const header = page.getByRole('banner');
  await link(header, 'Orders').click();
  await expect(orderCards(page).first()).toBeVisible();
  await logOut(page, 'demo_buyer');
  // A reload would lose this watcher, which also catches an order that only flashes by.
  const watcher = await page.evaluateHandle(() => {
    const seen = { order: false };
    new MutationObserver(() => {
      seen.order ||= document.body.innerText.includes('Order #');
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });

  await link(header, 'Sign Up').click();
  await expect(button(page, 'Create Account')).toBeVisible();
  await fillRegistration(page, 'stranger');
  await expect(heading(page)).toHaveText('Welcome, stranger');
  await link(header, 'Orders').click();
  await expect(main(page)).toContainText('No orders yet');
  expect(await watcher.jsonValue()).toEqual({ order: false });
});

for (const corrupt of ['{"token":', '{"token":42}', '{"token":"unknown"}']) {
  test(`a stored session of ${corrupt} is discarded`, async ({ page }) => {
    await page.addInitScript((value) => localStorage.setItem('sammet.session', value), corrupt);
    await page.goto('/dashboard');
    await expect(heading(page)).toHaveText('Welcome back');
    expect(await page.evaluate(() => localStorage.getItem('sammet.session'))).toBeNull();
  });
}
