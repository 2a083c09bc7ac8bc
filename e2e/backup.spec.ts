import type { Page } from '@playwright/test';
import { openSection, signInAsAdmin } from './support/admin';
import { createListing, TITLE } from './support/selling';
import {
  alertIn,
  button,
  confirm,
  downloadBy,
  field,
  headerLink,
  heading,
  main,
  openTab,
  signIn,
} from './support/steps';
import { expect, test } from './support/test';

const PASSPHRASE = 'blå sammet 9';

/** Every table but those that belong to this browser, with photos as their bytes. */
function readMarketplace(page: Page) {
  return page.evaluate(async () => {
    const resultOf = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await resultOf(indexedDB.open('sammet'));
    const tables: Record<string, unknown[]> = {};
    for (const name of db.objectStoreNames) {
      if (['sessions', 'throttles', 'auditLog'].includes(name)) continue;
      const rows = await resultOf(db.transaction(name).objectStore(name).getAll());
      for (const row of rows) {
        for (const [key, value] of Object.entries(row)) {
          if (value instanceof Blob)
            row[key] = `${value.type} ${new Uint8Array(await value.arrayBuffer())}`;
        }
      }
      tables[name] = rows;
    }
    db.close();
    return tables;
  });
}

test('backup, reset and restore give back every row and photo', async ({ page: shop }) => {
  await signIn(shop, 'demo_seller');
  await shop.goto(`products/${await createListing(shop)}`);
  await expect(heading(shop)).toHaveText(TITLE);
  const admin = await openTab(shop);
  await signInAsAdmin(admin);
  await openSection(admin, 'Backup');
  const dialog = admin.getByRole('dialog');

  await button(admin, 'Download backup').click();
  await expect(alertIn(admin)).toContainText('at least 8 characters');
  await field(admin, 'Passphrase for the new backup').fill(PASSPHRASE);
  await button(admin, 'Download backup').click();
  await expect(admin.getByText('The two passphrases do not match')).toBeVisible();
  await field(admin, 'Repeat it').fill(PASSPHRASE);
  const backup = await downloadBy(admin, 'Download backup');
  const before = await readMarketplace(admin);
  expect(before.photos).toHaveLength(1);
  // Signed out by the reset, this tab would otherwise count as a view when the listing is back.
  await headerLink(shop, 'Sammet').click();
  const card = main(shop).getByRole('article').filter({ hasText: TITLE });
  await expect(card).toBeVisible();

  await confirm(main(admin), 'Reset to sample data');
  await expect(headerLink(shop, 'Login')).toBeVisible();
  await expect(card).toBeHidden();

  await field(admin, 'Choose a backup file').setInputFiles({
    ...backup,
    buffer: Buffer.from('a,b'),
  });
  await button(dialog, 'Restore').click();
  await expect(dialog.getByRole('alert')).toContainText('not a Sammet backup');
  await button(dialog, 'Cancel').click();

  await field(admin, 'Choose a backup file').setInputFiles(backup);
  await field(dialog, 'Passphrase').fill('another phrase');
  await button(dialog, 'Restore').click();
  await expect(dialog.getByRole('alert')).toHaveText('Wrong passphrase. Nothing was changed.');
  await field(dialog, 'Passphrase').fill(PASSPHRASE);
  await button(dialog, 'Restore').click();
  await expect(admin.getByText('The backup has been restored.')).toBeVisible();

  expect(await readMarketplace(admin)).toEqual(before);
  await card.scrollIntoViewIfNeeded();
  await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 80);
});
