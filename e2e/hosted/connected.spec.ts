import type { Page } from '@playwright/test';
import type { Inbox } from '@/lib/server/testing/inbox';
import { createListing } from '../support/selling';
import {
  addToCart,
  alertIn,
  button,
  confirm,
  field,
  fillAddress,
  fillRegistration,
  heading,
  link,
  logOut,
  main,
  orderCards,
  PASSWORD,
  pay,
  payButton,
  region,
} from '../support/steps';
import { serveStandIn } from '../support/stripe';
import { expect, expectAccessible, newDevice, test } from '../support/test';

test.use({ hosting: 'shop', isConnected: true });

async function typeCode(page: Page, inbox: Inbox, address: string) {
  await field(page, 'Code').fill(await inbox.nextCode(address));
  await button(page, 'Confirm').click();
}

async function join(page: Page, inbox: Inbox, username: string) {
  await page.goto('auth/register');
  await fillRegistration(page, username, { isShop: true });
  await typeCode(page, inbox, `${username}@example.com`);
  await expect(heading(page)).toHaveText(`Welcome, ${username}`);
}

test('a guest joins at checkout and pays past their bank, and the seller is paid', async ({
  page: seller,
  shop,
  outside,
  allow,
}) => {
  allow(/request: https:\/\/(js|connect)\.stripe\.com/);
  const { inbox, stripe } = outside!;
  await join(seller, inbox, 'selma');
  const listingId = await createListing(seller);
  await shop.approveAll();

  const buyer = await newDevice(seller);
  await serveStandIn(buyer);
  await buyer.exposeFunction(
    'askBank',
    (secret: string) => void stripe.answerChallenge(secret, true),
  );
  await addToCart(buyer, listingId);
  await buyer.goto('checkout');
  await link(buyer, 'Create an account').click();
  await fillRegistration(buyer, 'bruno', { isShop: true });
  await expect(field(buyer, 'Code')).toBeFocused();
  await expectAccessible(buyer);
  // As a phone may do while its owner reads their mail.
  await buyer.reload();
  await typeCode(buyer, inbox, 'bruno@example.com');

  await fillAddress(buyer);
  await expect(main(buyer)).not.toContainText(/test card|no money moves/i);
  await field(buyer, 'Stand-in card').fill('4000000000000002');
  await payButton(buyer).click();
  await expect(alertIn(buyer)).toHaveText('Your card was declined. Try another card.');
  await field(buyer, 'Stand-in card').fill('4000002760003184');
  await pay(buyer);
  await inbox.next('bruno@example.com', /^Order #\w{8} is confirmed$/);
  expect(stripe.cards()).toEqual({ charged: [20000], reserved: [] });

  await seller.goto('sales');
  await confirm(main(seller), 'Mark as shipped', (dialog) =>
    field(dialog, 'Tracking number').fill('SE1'),
  );
  await link(orderCards(buyer), 'View Details').click();
  await confirm(main(buyer), 'Mark as delivered');
  await confirm(main(buyer), 'Complete order');

  await seller.goto('payouts');
  await expect(seller.getByRole('group', { name: 'Due' })).toContainText('190');
  await seller.route('https://connect.stripe.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Stripe</h1>' }),
  );
  await confirm(main(seller), 'Set up payouts', (dialog) =>
    field(dialog, 'Current password').fill(PASSWORD),
  );
  await expect(heading(seller)).toHaveText('Stripe');
  stripe.onboard();
  await seller.goto('payouts');
  await expect(seller.getByRole('group', { name: 'Paid' })).toContainText('190');
  await inbox.next('selma@example.com', /^Your payout account$/);
});

test('a member changes address, chooses their mail, and resets their password by code', async ({
  page,
  outside,
}) => {
  const { inbox } = outside!;
  await join(page, inbox, 'selma');
  await page.goto('settings');
  await field(region(page, 'E-mail'), 'Payouts').uncheck();
  await button(page, 'Change email').click();
  await field(page, 'New email').fill('new@example.com');
  await field(page, 'Current password').fill(PASSWORD);
  await button(page.getByRole('dialog'), 'Change email').click();
  await typeCode(page, inbox, 'new@example.com');
  await expect(region(page, 'Signing in')).toContainText('new@example.com');
  await inbox.next('selma@example.com', /address has been changed/);
  await page.reload();
  await expect(field(region(page, 'E-mail'), 'Payouts')).not.toBeChecked();

  await logOut(page, 'selma');
  await page.goto('auth/forgot-password');
  await field(page, 'Email or username').fill('selma');
  await button(page, 'Send code').click();
  const code = await inbox.nextCode('new@example.com');
  await field(page, 'Code').fill(code.replace(/./, (digit) => String((Number(digit) + 1) % 10)));
  for (const label of ['New password', 'Confirm password'])
    await field(page, label).fill('battery staple 7');
  await button(page, 'Reset password').click();
  await expect(alertIn(page)).toHaveText('That is not the code. You have 4 tries left.');
  await expectAccessible(page);
  await field(page, 'Code').fill(code);
  await button(page, 'Reset password').click();
  await expect(heading(page)).toHaveText('Welcome, selma');
});
