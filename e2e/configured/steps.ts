import type { Page } from '@playwright/test';
import { fillAdminLogin, openSection } from '../support/admin';
import { button, field, heading } from '../support/steps';
import { expect } from '../support/test';

/** In version 1's backup. Its category is not among this shop's. */
export const BOX = { id: '015f1e3f-a50c-4b98-b5c1-53915e983a27', title: 'Smyckeskrin i valnöt' };

export async function chooseEnglish(page: Page) {
  await page.goto('about');
  await button(page, 'English').click();
}

/** Restores a marketplace from the time of the default settings. */
export async function moveIn(page: Page) {
  await chooseEnglish(page);
  await page.goto('admin/login');
  await fillAdminLogin(page, 'operator', 'a test password');
  await expect(heading(page)).toHaveText('Dashboard');
  await openSection(page, 'Backup');
  await field(page, 'Choose a backup file').setInputFiles(
    'lib/market/testing/fixtures/version-1.sammet',
  );
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Passphrase').fill('version one passphrase');
  await button(dialog, 'Restore').click();
  await expect(page.getByText('The backup has been restored.')).toBeVisible();
}
