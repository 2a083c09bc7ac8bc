import type { Page } from '@playwright/test';
import { fillAdminLogin, openSection, signInAsAdmin } from './support/admin';
import { createListing, listingRow, TITLE } from './support/selling';
import {
  addToCart,
  alertIn,
  button,
  confirm,
  field,
  fillLogin,
  headerLink,
  heading,
  link,
  main,
  openTab,
  orderCards,
  pay,
  reachCheckout,
  signIn,
} from './support/steps';
import { contactSeller, log, say } from './support/talk';
import { expect, expectAccessible, newDevice, PHONE, test } from './support/test';

const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });
const tab = (page: Page, name: string) => page.getByRole('tab', { name });

test('a seller and a buyer see rejection, approval, suspension and deletion at once', async ({
  page: seller,
}) => {
  await signIn(seller, 'demo_seller');
  const id = await createListing(seller);
  const buyer = await newDevice(seller);
  await addToCart(buyer, id);
  await expect(headerLink(buyer, /^Cart/)).toHaveAccessibleName(/1/);
  const admin = await newDevice(seller);
  await signInAsAdmin(admin);

  await openSection(admin, 'Products');
  await confirm(listingRow(admin), 'Reject', (dialog) =>
    field(dialog, 'Reason').fill('Not walnut'),
  );
  await expect(listingRow(seller)).toContainText('Taken down: “Not walnut”');
  await expect(heading(buyer)).toHaveText('Product Not Found');
  await expect(headerLink(buyer, /^Cart/)).not.toHaveAccessibleName(/1/);

  await link(listingRow(seller), 'Edit').click();
  await expect(main(seller)).toContainText('If you disagree, write to support@sammet.example');
  await field(seller, 'Price (SEK)').fill('150');
  await button(seller, 'Resubmit').click();
  await expect(listingRow(admin)).toContainText('Resubmitted');
  await expect(heading(buyer)).toHaveText('Product Not Found');
  await field(admin, 'Select all on this page').check();
  await button(admin, /^Approve selected/).click();
  await expect(tab(admin, 'Pending')).toHaveText('Pending (0)');
  await expect(heading(buyer)).toHaveText(TITLE);

  await openSection(admin, 'Users');
  await field(admin, 'Search users').fill('demo_sel');
  await expect(admin.getByRole('row')).toHaveCount(2);
  const user = row(admin, 'demo_seller');
  await confirm(user, 'Suspend', (dialog) => dialog.getByLabel('Reason').fill('Counterfeits'));
  await expect(heading(buyer)).toHaveText('Product Not Found');
  await fillLogin(seller, 'demo_seller');
  await expect(alertIn(seller)).toContainText('This account is suspended: Counterfeits');

  await button(user, 'Activate').click();
  await expect(heading(buyer)).toHaveText(TITLE);
  await fillLogin(seller, 'demo_seller');
  await expect(button(seller.getByRole('banner'), 'demo_seller')).toBeVisible();

  await confirm(user, 'Delete');
  await expect(headerLink(seller, 'Login')).toBeVisible();
  await expect(heading(buyer)).toHaveText('Product Not Found');
  await Promise.all([seller.close(), buyer.close()]);
});

test('a buyer sees a parcel’s new status and what came of each report', async ({ page: buyer }) => {
  await signIn(buyer);
  await reachCheckout(buyer, 6);
  await pay(buyer);
  const admin = await openTab(buyer);
  await signInAsAdmin(admin);
  const dialog = admin.getByRole('dialog');

  await button(admin, 'Manage').first().click();
  await field(dialog, 'New status').selectOption('Cancelled');
  await field(dialog, 'Reason').fill('Stolen card');
  await button(dialog, 'Set status').click();
  const question = admin.getByRole('dialog', { name: 'Set the parcel to Cancelled?' });
  await expect(question).toContainText(/Parcel from demo_seller.*1 x Cedar massage candle/);
  await button(question, 'Set status').click();
  await expect(orderCards(buyer).first()).toContainText('CancelledCedar');
  await expect(orderCards(buyer).first()).toContainText('Of which refunded449 SEK');
  await expect(question).toBeHidden();
  await admin.keyboard.press('Escape');

  const thread = await contactSeller(buyer);
  const seller = await openTab(buyer, 'demo_seller');
  await seller.goto(thread);
  await openSection(admin, 'Messages');
  async function sayAndReport(text: string) {
    await say(seller, text);
    await expect(log(buyer)).toContainText(text);
    await button(buyer, 'Report message').last().click();
    await field(buyer, 'Reason').selectOption('Spam');
    await button(buyer.getByRole('dialog'), 'Report').click();
    await expect(buyer.getByRole('dialog', { name: 'Report received' })).toBeVisible();
    await buyer.keyboard.press('Escape');
    return main(admin).getByRole('listitem').filter({ hasText: text });
  }

  const rude = await sayAndReport('Cheapskate');
  await button(rude, 'View Thread').click();
  await expect(dialog).toContainText('demo_seller to demo_buyer');
  await admin.keyboard.press('Escape');
  await confirm(rude, 'Remove Message');
  for (const party of [buyer, seller]) {
    await expect(log(party)).toContainText('This message has been removed.');
    await expect(log(party)).not.toContainText('Cheapskate');
  }

  const harmless = await sayAndReport('Good morning');
  const spam = await sayAndReport('Pay me directly');
  await headerLink(buyer, /^Notifications/).click();
  await button(harmless, 'Dismiss').click();
  await expect(main(buyer)).toContainText('found no breach of the rules');
  await confirm(spam, 'Ban Sender');
  await expect(headerLink(seller, 'Login')).toBeVisible();
  await expect(main(buyer).getByText('has acted on your report')).toHaveCount(2);

  await openSection(admin, 'Audit Log');
  await expect(admin.getByRole('row')).toHaveText([
    /Action/,
    /Suspended a user.*demo_seller/,
    /Dismissed a report/,
    /Removed a message/,
    /Opened a reported thread/,
    /Set a parcel’s status.*Cancelled/,
    /Signed in/,
  ]);
  await Promise.all([seller.close(), buyer.close()]);
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('only the admin gets in, and the screens are accessible', async ({ page }) => {
    await page.goto('admin/users');
    await expect(page).toHaveURL(/\/admin\/login\?/);
    await expect(main(page)).toContainText('sammet-admin');
    await fillAdminLogin(page, 'demo_buyer', 'sammet-demo');
    await expect(alertIn(page)).toHaveText('Invalid credentials');
    await fillAdminLogin(page, 'admin', 'sammet-admin');
    await expect(page).toHaveURL(/\/admin\/users$/);

    for (const [section, action] of [
      ['Users', 'Suspend'],
      ['Products', 'View'],
      ['Orders', 'Manage'],
      ['Messages', 'View Thread'],
    ] as const) {
      await openSection(page, section);
      await expect(button(page, action).first()).toBeVisible();
      await expectAccessible(page);
    }

    await button(page, 'Logout').click();
    await expect(page).toHaveURL(/\/admin\/login$/);
    await page.goto('admin/dashboard');
    await expect(heading(page)).toHaveText('Admin Login');
  });
});
