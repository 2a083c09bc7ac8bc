import { openSection, signInAsAdmin } from './support/admin';
import { drawJpeg, file, photoTiles } from './support/selling';
import { addToCart, button, field, main, signIn, tapTwice } from './support/steps';
import { expect, test } from './support/test';

test('a double tap settles one row of a queue, and not the one that slides in', async ({
  page,
}) => {
  await signIn(page);
  await page.goto('sellers/plommon');
  await button(page, /^Report/).click();
  await field(page, 'Reason').selectOption('Spam');
  await button(page.getByRole('dialog'), 'Report').click();
  await expect(page.getByRole('dialog', { name: 'Report received' })).toBeVisible();

  await signInAsAdmin(page);
  await openSection(page, 'Products');
  const approve = button(page, 'Approve');
  await expect(approve.first()).toBeVisible();
  const count = await approve.count();
  await tapTwice(approve.first(), () => expect(approve).toHaveCount(count - 1));

  await openSection(page, 'Messages');
  const dismiss = button(page, 'Dismiss');
  await expect(dismiss).toHaveCount(2);
  await tapTwice(dismiss.first(), () => expect(dismiss).toHaveCount(1));

  await openSection(page, 'Audit Log');
  await expect(page.getByRole('row').filter({ hasText: 'Dismissed a report' })).toHaveCount(1);
  await expect(page.getByRole('row').filter({ hasText: 'Approved a listing' })).toHaveCount(1);
});

test('a double tap removes one photo, while each tap on a quantity counts', async ({ page }) => {
  await signIn(page);
  await page.goto('sell');
  const photo = await drawJpeg(page);
  await field(page, 'Choose photos').setInputFiles(
    ['a', 'b', 'c'].map((name) => file(`${name}.jpg`, photo)),
  );
  await expect(photoTiles(page)).toHaveCount(3);
  await tapTwice(button(page, 'Remove photo 1'), () => expect(photoTiles(page)).toHaveCount(2));
  await expect(photoTiles(page)).toHaveCount(2);

  await addToCart(page, 1);
  await page.goto('cart');
  const quantity = main(page).getByRole('group', { name: 'Quantity' });
  await tapTwice(button(page, 'Increase quantity'), () => expect(quantity).toHaveText('2'));
  await expect(quantity).toHaveText('3');
  await button(page, 'Decrease quantity').dblclick();
  await expect(quantity).toHaveText('1');
});
