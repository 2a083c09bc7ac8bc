import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createListing, listingRow, TITLE } from '../support/selling';
import {
  button,
  cardTitles,
  confirm,
  field,
  fillAddress,
  fillLogin,
  headerLink,
  heading,
  link,
  logOut,
  main,
  orderCards,
  PASSWORD,
  pay,
  register,
  signIn,
} from '../support/steps';
import { composer, contactSeller, log, say } from '../support/talk';
import { expect, expectNoSidewaysScroll, newDevice, test } from '../support/test';

const AWAY = 'The shop cannot be reached.';
const LOST_CONNECTION = /net::ERR_/;

test.describe('a shop', () => {
  test.use({ hosting: 'embedded shop' });

  test('two devices trade, and the order is there after a restart', async ({
    page: seller,
    shop,
    allow,
  }) => {
    allow(LOST_CONNECTION);
    const buyer = await newDevice(seller);
    await buyer.goto('auth/login');
    await expect(field(buyer, 'Password')).toBeVisible();
    await expect(main(buyer)).not.toContainText('demo_buyer');
    await register(buyer, 'bruno', { isShop: true });
    await buyer.goto('products');

    await register(seller, 'selma', { isShop: true });
    await createListing(seller);
    await shop.approveAll();
    await expect(cardTitles(buyer)).toHaveText([TITLE]);
    await expect(buyer.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 80);
    await link(cardTitles(buyer), TITLE).click();
    await confirm(main(buyer), 'Make an offer', (dialog) =>
      field(dialog, 'Your price (SEK)').fill('150'),
    );

    await headerLink(seller, /^Notifications/).click();
    await link(seller, `bruno offers 150 SEK for ${TITLE}.`).click();
    await button(seller, 'Accept').click();
    await button(log(buyer), 'Add to Cart').click();
    await expect(main(buyer)).toContainText('Accepted offer');
    await buyer.goto('checkout');
    await fillAddress(buyer);
    await pay(buyer);
    await expect(log(seller)).toContainText('Offer: 150 SEKBought');

    await shop!.stop();
    await shop!.start();
    await buyer.goto('orders');
    await expect(orderCards(buyer)).toContainText(TITLE);
    await seller.goto('my-listings');
    await expect(listingRow(seller)).toContainText('Sold');
  });
});

test('while the server is away nothing typed is lost, and the page catches up', async ({
  page,
  shop,
  allow,
}) => {
  allow(LOST_CONNECTION);
  await signIn(page);
  const thread = await contactSeller(page);
  const seller = await newDevice(page);
  await signIn(seller, 'demo_seller');
  await seller.goto(thread);
  await expect(composer(seller)).toBeVisible();

  await shop!.stop();
  await expect(page.getByText(AWAY)).toBeVisible();
  await say(page, 'Still there?');
  await expect(composer(page)).toHaveValue('Still there?');

  await shop!.start();
  await expect(page.getByText(AWAY)).toBeHidden();
  await composer(page).press('Enter');
  await expect(log(seller).getByText('Still there?')).toHaveCount(1);
});

test('a message and a like show before the server answers, and a lost answer doubles nothing', async ({
  page,
  allow,
}) => {
  allow(LOST_CONNECTION);
  await signIn(page);
  await contactSeller(page);
  let letThrough: () => void;
  const shown = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route(
    '**/api/messages.sendMessage',
    async (route) => {
      await shown;
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await say(page, 'Only once');
  await expect(log(page)).toContainText('Only once');
  const repeated = page.waitForResponse('**/api/messages.sendMessage');
  letThrough!();
  await repeated;
  await page.reload();
  await expect(log(page).getByText('Only once')).toHaveCount(1);

  await page.goto('products/2');
  await page.route('**/api/catalog.setLiked', () => undefined);
  await main(page).getByRole('button', { pressed: false, name: /like/i }).first().click();
  await expect(main(page).getByRole('button', { pressed: true, name: /like/i })).toBeVisible();
});

test('a logout while the server is away ends the session once it is back', async ({
  page,
  context,
  allow,
}) => {
  allow(LOST_CONNECTION);
  await signIn(page);
  const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  const holder = async () =>
    (
      await (
        await fetch(new URL('/api/session.getSession', page.url()), {
          method: 'POST',
          headers: { cookie },
        })
      ).json()
    ).answer.account;
  await page.route('**/api/**', (route) => route.abort());
  await logOut(page, 'demo_buyer');
  expect(await holder()).not.toBeNull();

  await page.unroute('**/api/**');
  await page.goto('products');
  await expect(cardTitles(page).first()).toBeVisible();
  expect(await holder()).toBeNull();
});

test('Settings signs the other devices out', async ({ page }) => {
  await register(page, 'selma');
  const phone = await newDevice(page);
  await phone.goto('auth/login');
  await fillLogin(phone, 'selma', PASSWORD);
  await expect(heading(phone)).toHaveText('Welcome, selma');

  await phone.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(phone);

  await page.goto('settings');
  await confirm(main(page), 'Sign out other sessions');
  await expect(phone).toHaveURL(/\/auth\/login/);
  await expect(button(page.getByRole('banner'), 'selma')).toBeVisible();
});

test.describe('the build', () => {
  test.use({ hosting: null });

  test('ships neither the market, nor the samples, nor a password’s hash', () => {
    const scriptsIn = (dir: string) =>
      readdirSync(dir, { recursive: true, encoding: 'utf8' })
        .filter((file) => /\.(js|html|txt)$/.test(file))
        .map((file) => readFileSync(path.join(dir, file), 'utf8'))
        .join();
    const [browserOnly, hosted] = [scriptsIn('out'), scriptsIn('dist/site')];
    for (const trace of ['pbkdf2-sha256:600000:', 'pebble-massager-2', 'threadMembers']) {
      expect([trace, browserOnly.includes(trace), hosted.includes(trace)]).toEqual([
        trace,
        true,
        false,
      ]);
    }
  });
});
