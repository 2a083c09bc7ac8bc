import { TOTP } from 'otpauth';
import { fillAdminLogin, openSection } from '../support/admin';
import { OWNER } from '../support/hosted';
import { addPhoto, fillListing, listingRow, TITLE } from '../support/selling';
import {
  alertIn,
  button,
  cardTitles,
  confirm,
  field,
  fillRegistration,
  heading,
  link,
  main,
  PASSWORD,
  region,
  register,
} from '../support/steps';
import { expect, expectAccessible, newDevice, test } from '../support/test';

test.use({ hosting: 'shop' });

test('a new moderator rejects a flagged listing, the seller appeals, and a grave report hides it again', async ({
  page: seller,
}) => {
  await seller.goto('auth/register');
  await expect(seller.getByLabel('I consent to')).toBeVisible();
  await fillRegistration(seller, 'selma');
  await expect(alertIn(seller)).toContainText('accept the terms');
  await seller.reload();
  await fillRegistration(seller, 'selma', { isShop: true });
  await expect(heading(seller)).toHaveText('Welcome, selma');
  await seller.goto('sell');
  await addPhoto(seller);
  await fillListing(seller);
  await field(seller, 'Description').fill('Lined with velvet. Pay by Swish, 070-123 45 67.');
  await button(seller, 'Create Listing').click();
  await expect(main(seller)).toContainText(/Listing Created!.*awaits review/);
  await expect(listingRow(seller)).toContainText('Awaiting review');

  const staff = await newDevice(seller);
  await staff.goto('admin/login?next=/admin/staff');
  await fillAdminLogin(staff, OWNER.username, OWNER.password);
  await confirm(main(staff), 'Add staff', async (dialog) => {
    await field(dialog, 'Username').fill('moa');
    await field(dialog, 'Password').fill(PASSWORD);
  });
  await openSection(staff, 'Security & Policies');
  await field(staff, 'Two-factor sign-in for staff').check();
  await button(staff, 'Save Settings').click();
  await openSection(staff, 'Audit Log');
  await expect(main(staff)).toContainText('twoFactorAuth: from false to true');
  await button(staff, 'Logout').click();

  await fillAdminLogin(staff, 'moa', PASSWORD);
  const secret = (await staff.getByRole('definition').innerText()).replaceAll(' ', '');
  await expectAccessible(staff);
  await field(staff, 'One-time code').fill(new TOTP({ secret }).generate());
  await button(staff, 'Login to Admin Panel').click();
  await openSection(staff, 'Cases');
  await expect(link(staff, 'Money')).toBeHidden();
  await expect(region(staff, TITLE)).toContainText(/Phone number.*Other way to pay/);
  await confirm(main(staff), 'Reject', (dialog) =>
    field(dialog, 'Saved text').selectOption({ index: 1 }),
  );

  await seller.goto('notifications');
  await link(seller, /was taken down/).click();
  const statement = region(seller, 'Listing taken down');
  await expect(statement).toContainText(/may not give contact details.*automatic check/);
  await confirm(statement, 'Appeal', (dialog) =>
    dialog.getByRole('textbox').fill('It is a model number.'),
  );
  await expect(button(statement, 'Appeal')).toBeHidden();

  await button(staff, /Appeal/).click();
  await expect(main(staff)).toContainText('It is a model number.');
  await confirm(main(staff), 'Overturn', (dialog) => field(dialog, 'Reason').fill('So it is.'));
  await expect(statement).toContainText('The decision is overturned');

  const reporter = await newDevice(seller);
  await register(reporter, 'bruno', { isShop: true });
  await link(reporter.getByRole('banner'), 'Marketplace').click();
  await link(cardTitles(reporter), TITLE).click();
  await button(reporter, 'Report listing').click();
  await field(reporter, 'Reason').selectOption('minors-or-consent');
  await reporter.getByLabel('I believe in good faith').check();
  await button(reporter.getByRole('dialog'), 'Report').click();
  await expect(heading(reporter)).toHaveText('Product Not Found');
  await expect(reporter.getByText(/Your reference is #\w+/)).toBeVisible();
  await expect(button(staff, /Minors or consent/)).toBeVisible();
});
