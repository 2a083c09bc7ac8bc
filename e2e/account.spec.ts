import { signInAsAdmin } from './support/admin';
import { readStorage } from './support/device';
import { drawJpeg, file } from './support/selling';
import {
  addToCart,
  alertIn,
  button,
  confirm,
  downloadBy,
  field,
  fillAddress,
  heading,
  link,
  logOut,
  main,
  PASSWORD,
  pay,
  region,
  register,
  signIn,
} from './support/steps';
import { expect, test } from './support/test';

test('the profile reaches the seller page, and the saved address fills checkout', async ({
  page,
}) => {
  await signIn(page);
  await page.goto('profile');
  await field(page, 'Choose a picture').setInputFiles(file('me.jpg', await drawJpeg(page)));
  await expect(button(page, 'Remove')).toBeVisible();
  await page.getByLabel('Short bio').fill('Careful with silk.');
  await field(page, 'Business').check();
  await field(page, 'Business name').fill('Silke AB');
  await field(page, 'Organisation number').fill('5566778890');
  await button(page, 'Save profile').click();
  await expect(field(page, 'Organisation number')).toHaveAccessibleDescription(/check digit/);
  await field(page, 'Organisation number').fill('5566778899');
  await button(page, 'Save profile').click();
  await expect(page.getByText('Profile saved.')).toBeVisible();
  await fillAddress(page, '11455');
  await button(page, 'Save address').click();
  await expect(page.getByText('Address saved.')).toBeVisible();

  await link(page, 'View public page').click();
  await expect(main(page)).toContainText('556677-8899');
  await expect(main(page)).toContainText('Careful with silk.');
  await expect(main(page)).not.toContainText('Storgatan');

  await addToCart(page, 1);
  await page.goto('checkout');
  await expect(field(page, 'Address')).toHaveValue('Storgatan 1');
  await expect(field(page, 'Postal code')).toHaveValue('114 55');
  await expect(page.getByText('The seller does not see')).toBeVisible();
});

test('the recovery code is shown once and resets a forgotten password', async ({ page }) => {
  await register(page, 'vera_lind');
  const code = await region(page, 'Your recovery code').getByRole('code').innerText();
  expect(JSON.stringify(await readStorage(page))).not.toContain(code);
  await logOut(page, 'vera_lind');

  await page.goto('auth/login');
  await link(page, /^Forgot/).click();
  await field(page, 'Recovery code').fill('AAAAA');
  await field(page, 'Email or username').fill('vera_lind');
  await field(page, 'New password').fill('battery staple 7');
  await field(page, 'Confirm password').fill('battery staple 7');
  await button(page, 'Reset password').click();
  await expect(alertIn(page)).toContainText('does not match');
  await field(page, 'Recovery code').fill(code);
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Welcome, vera_lind');
  await expect(region(page, 'Your recovery code').getByRole('code')).not.toHaveText(code);
});

test('a member downloads their data and leaves no name behind', async ({ page }) => {
  await register(page, 'vera_lind');
  await addToCart(page, 1);
  await page.goto('checkout');
  await fillAddress(page);
  await pay(page);

  await page.goto('settings');
  const { buffer } = await downloadBy(page, 'Download all my data');
  expect(JSON.parse(String(buffer))).toMatchObject({
    account: { email: 'vera_lind@example.com' },
    orders: [{ shippingAddress: { address: 'Storgatan 1' } }],
  });

  await confirm(main(page), 'Delete my account', (dialog) =>
    field(dialog, 'Current password').fill(PASSWORD),
  );
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await expect(page).toHaveURL('/');
  const stored = JSON.stringify(await readStorage(page));
  // The one address is on the parcel under way.
  expect(stored.match(/vera_lind|asa@example\.com|Storgatan 1"/gi)).toEqual(['Storgatan 1"']);
});

test("a guest's enquiry reaches the admin's inbox", async ({ page }) => {
  await page.goto('contact');
  await field(page, 'Name').fill('Vera');
  await page.getByRole('textbox', { name: 'Email' }).fill('vera@example.com');
  await field(page, 'Subject').selectOption('Privacy');
  await field(page, 'Message').fill('Is the parcel plain?');
  await button(page, 'Send Message').click();
  await expect(page.getByText('Thank you!')).toBeVisible();

  await signInAsAdmin(page);
  await link(page, /^Inbox/).click();
  await expect(main(page)).toContainText('Is the parcel plain?');
});
