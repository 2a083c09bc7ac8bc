import { signInAsAdmin } from './support/admin';
import { createListing, listingRow, TITLE } from './support/selling';
import { alertIn, button, field, heading, openTab, register } from './support/steps';
import { expect, test } from './support/test';

test('two tabs on one listing: the second is told, chooses, and an edit is not approved unseen', async ({
  page,
}) => {
  await register(page, 'selma');
  const address = `sell?listing=${await createListing(page)}`;
  const [other, admin] = [await openTab(page), await openTab(page)];
  await signInAsAdmin(admin);
  await admin.goto('admin/products');
  await admin.getByRole('checkbox', { name: TITLE }).check();

  await page.goto(address);
  await field(page, 'Description').fill('What was written in the first tab.');
  await field(page, 'Brand').fill('Norrsken');
  await other.goto(address);
  await field(other, 'Description').fill('What was written in the second tab.');
  await button(other, 'Save Changes').click();
  await expect(heading(other)).toHaveText('My Listings');

  await page.reload();
  await button(page, 'Save Changes').click();
  await expect(alertIn(page)).toContainText('What was written in the second tab.');
  await button(page, 'Use the other version').click();
  await expect(field(page, 'Description')).toHaveValue('What was written in the second tab.');
  await button(page, 'Save Changes').click();
  await expect(listingRow(page)).toBeVisible();
  await page.goto(address);
  await expect(field(page, 'Brand')).toHaveValue('Norrsken');

  await admin.bringToFront();
  await button(admin, 'Approve selected (1)').click();
  await expect(admin.getByText(`The seller has changed ${TITLE} since you saw it`)).toBeVisible();
});

test('two tabs that save different fields of the profile both keep theirs', async ({ page }) => {
  await register(page, 'selma');
  const other = await openTab(page);
  for (const tab of [page, other]) await tab.goto('profile');
  await field(other, 'Short bio').fill('Boxes');
  await field(page, 'Your city').fill('Lund');
  for (const tab of [page, other]) {
    await button(tab, 'Save profile').click();
    await expect(tab.getByText('Profile saved.')).toBeVisible();
  }
  await expect(field(other, 'Your city')).toHaveValue('Lund');
  await expect(field(other, 'Short bio')).toHaveValue('Boxes');
});
