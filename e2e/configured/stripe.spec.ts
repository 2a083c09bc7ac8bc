import type { Page } from '@playwright/test';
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
  register,
} from '../support/steps';
import { readTable } from '../support/storage';
import { expect, test } from '../support/test';

/** Stands in for Stripe's script: one input, and the answers of its test mode. */
function stripeStandIn() {
  const input = document.createElement('input');
  input.ariaLabel = 'Stand-in card';
  const handlers = {};
  const card = {
    on: (event, handler) => ((handlers[event] = handler), card),
    off: () => card,
    update() {},
    destroy: () => input.remove(),
    mount(node) {
      node.append(input);
      setTimeout(() => handlers['ready']?.(card));
    },
  };
  window['Stripe'] = () => ({
    elements: () => ({ create: () => card, getElement: () => card, update() {} }),
    createToken() {},
    confirmCardPayment() {},
    createPaymentMethod: async () =>
      input.value.endsWith('0002')
        ? { error: { message: 'Stripe declined this card.' } }
        : { paymentMethod: { id: 'pm_1', card: { brand: 'visa', last4: '4242', exp_year: 2040 } } },
  });
}

const STRIPE = 'https://js.stripe.com/**';
const serveStandIn = (page: Page) =>
  page.route(STRIPE, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `(${stripeStandIn})()` }),
  );

test.beforeEach(({ page }) => register(page, 'buyer'));

test('Stripe is not contacted before checkout', async ({ page }) => {
  await addToCart(page, 1);
  await link(page, 'Cart, 1 item').click();
  await expect(button(page, 'Proceed to Checkout')).toBeVisible();
  // Even with checkout's code fetched ahead and run. Any outside request fails the test.
  const code = page.waitForResponse(/checkout\/page-\w+\.js/);
  await page.evaluate(() => window['next'].router.prefetch('/checkout'));
  await (await code).finished();
  await link(page, 'About').first().click();
  await expect(page).toHaveURL(/\/shop\/about$/);
});

test('a declined card can be retried, and only brand and last digits are kept', async ({
  page,
  allow,
}) => {
  allow(/request: https:\/\/js\.stripe\.com/);
  await serveStandIn(page);
  await reachCheckout(page, 1);
  await field(page, 'Stand-in card').fill('4000000000000002');
  await payButton(page).click();
  await expect(alertIn(page)).toHaveText('Stripe declined this card.');

  await field(page, 'Stand-in card').fill('4242424242424242');
  await pay(page);
  await expect(orderCards(page)).toHaveCount(1);
  const order = (await readTable(page, 'orders')).find((row) =>
    JSON.stringify(row).includes('Åsa'),
  );
  expect(order?.card).toEqual({ brand: 'visa', last4: '4242' });
});

test('a script that fails to load is reported and can be tried again', async ({ page, allow }) => {
  allow(/js\.stripe\.com/, /Failed to load Stripe\.js/);
  await page.route(STRIPE, (route) => route.abort());
  await reachCheckout(page, 1);
  await expect(alertIn(page)).toContainText('could not be loaded from Stripe');
  await expect(payButton(page)).toBeDisabled();

  await serveStandIn(page);
  await button(page, 'Try again').click();
  await expect(field(page, 'City')).toHaveValue('Stockholm');
  await pay(page);
});
