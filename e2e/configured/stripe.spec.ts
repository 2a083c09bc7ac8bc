import {
  addToCart,
  alertIn,
  button,
  field,
  link,
  orderCards,
  pay,
  payButton,
  reachCheckout,
  region,
  register,
} from '../support/steps';
import { readTable } from '../support/storage';
import { serveStandIn, STRIPE } from '../support/stripe';
import { expect, test } from '../support/test';
import { BOX, moveIn } from './steps';

test.beforeEach(async ({ page }) => {
  await moveIn(page);
  await register(page, 'buyer');
});

test('Stripe is not contacted before checkout', async ({ page }) => {
  await addToCart(page, BOX.id);
  await link(page, 'Cart, 1 item').click();
  await expect(button(page, 'Proceed to Checkout')).toBeVisible();
  // Even with checkout's code fetched ahead and run. Any outside request fails the test.
  const code = page.waitForResponse(/checkout\/page-\w+\.js/);
  await page.evaluate(() => window['next'].router.prefetch('/checkout'));
  await (await code).finished();
  await link(page, 'About').first().click();
  await expect(page).toHaveURL(/\/shop\/about$/);
});

test('a mistyped card can be corrected, nothing is said to be charged, and only brand and last digits are kept', async ({
  page,
  allow,
}) => {
  allow(/request: https:\/\/js\.stripe\.com/);
  await serveStandIn(page);
  await reachCheckout(page, BOX.id);
  await expect(region(page, 'Payment')).toContainText('Nothing is charged');
  await expect(region(page, 'Payment')).not.toContainText('declined');
  await field(page, 'Stand-in card').fill('4242');
  await payButton(page).click();
  await expect(alertIn(page)).toHaveText('Your card number is incomplete.');

  await field(page, 'Stand-in card').fill('4242424242424242');
  await pay(page);
  await expect(orderCards(page)).toHaveCount(1);
  const order = (await readTable(page, 'orders')).find(({ totalAmount }) => totalAmount === 24950);
  expect(order?.card).toEqual({ brand: 'visa', last4: '4242' });
});

test('a script that fails to load is reported and can be tried again', async ({ page, allow }) => {
  allow(/js\.stripe\.com/, /Failed to load Stripe\.js/);
  await page.route(STRIPE, (route) => route.abort());
  await reachCheckout(page, BOX.id);
  await expect(alertIn(page)).toContainText('could not be loaded from Stripe');
  await expect(payButton(page)).toBeDisabled();

  await serveStandIn(page);
  await button(page, 'Try again').click();
  await expect(field(page, 'City')).toHaveValue('Stockholm');
  await pay(page);
});
