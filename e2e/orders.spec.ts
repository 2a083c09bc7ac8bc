import { createListing, TITLE } from './support/selling';
import {
  addToCart,
  alertIn,
  button,
  confirm,
  field,
  heading,
  link,
  main,
  openTab,
  orderCards,
  pay,
  payButton,
  reachCheckout,
  region,
  register,
  signIn,
} from './support/steps';
import { putRows, readTable } from './support/storage';
import { expect, test } from './support/test';

test('a seller and a buyer in two tabs follow a parcel to its review @hosted', async ({
  page: seller,
}) => {
  await register(seller, 'maker');
  const id = await createListing(seller);
  await seller.goto('/sales');
  const buyer = await openTab(seller, 'demo_buyer');
  await addToCart(buyer, 1);
  await reachCheckout(buyer, id);
  await pay(buyer);

  const sale = orderCards(seller);
  await expect(sale).toContainText('Price200 SEKService fee−10 SEKYour proceeds190 SEK');
  await expect(sale).not.toContainText('Plum pebble');
  await link(sale, 'Packing slip').click();
  await expect(region(seller, 'Ship to')).toContainText('Storgatan 1');
  await seller.emulateMedia({ media: 'print' });
  expect(await seller.locator('body').innerText()).not.toMatch(/walnut|sammet|maker/i);
  await seller.emulateMedia({ media: 'screen' });
  await link(seller, 'Back to Sales').click();

  await confirm(sale, 'Mark as shipped', async (dialog) => {
    await button(dialog, 'Mark as shipped').click();
    await expect(dialog.getByRole('alert')).toContainText('Enter the tracking number');
    await field(dialog, 'Carrier').selectOption('Budbee');
    await field(dialog, 'Tracking number').fill('BB 123');
  });
  await button(buyer, 'Track Order').first().click();
  await expect(link(buyer, 'Track with Budbee')).toHaveAttribute('href', /budbee\.com\/BB123$/);
  await buyer.keyboard.press('Escape');
  await link(buyer, 'View Details').first().click();
  await expect(heading(buyer)).toContainText('Order #');
  await buyer.reload();

  const parcel = region(buyer, 'Parcel from maker');
  await expect(parcel.getByRole('button')).toHaveText(['Mark as delivered', 'Report a problem']);
  await confirm(region(buyer, 'Parcel from plommon'), 'Cancel order');
  await confirm(parcel, 'Mark as delivered');
  await confirm(parcel, 'Complete order');
  await confirm(parcel, 'Review seller', async (dialog) => {
    await field(dialog, '4 stars').check();
    await field(dialog, 'Review').fill('Well packed.');
  });
  await expect(parcel.getByRole('button')).toHaveCount(0);
  await expect(sale).toContainText('Completed');

  await buyer.emulateMedia({ media: 'print' });
  await expect(region(buyer, 'Receipt')).toContainText('Total1 499 SEKOf which refunded1 299 SEK');
  await expect(link(parcel, TITLE)).toBeVisible();
  await expect(buyer.getByRole('button')).toHaveCount(0);
  await buyer.emulateMedia({ media: 'screen' });

  await seller.goto('/dashboard');
  await expect(seller.getByRole('group', { name: 'Total Sales' })).toContainText('200 SEK');
  await expect(region(seller, 'Recent Activity')).toContainText('You got a review');
  await link(main(seller), 'View Profile').click();
  await link(seller, 'View public page').click();
  await expect(main(seller)).toContainText(/Private seller.*4,0.*1 review.*Well packed\./);
});

test('of two buyers racing for the last item, one gets it and the other is told', async ({
  page,
}) => {
  await signIn(page, 'demo_buyer');
  const tabs = [page, await openTab(page, 'demo_seller')];
  for (const tab of tabs) await reachCheckout(tab, 13);
  const before = (await readTable(page, 'orders')).length;
  await Promise.all(tabs.map((tab) => expect(payButton(tab)).toBeEnabled()));
  await Promise.all(tabs.map((tab) => payButton(tab).dispatchEvent('click')));

  const paths = () => tabs.map((tab) => new URL(tab.url()).pathname);
  await expect.poll(() => paths().sort()).toEqual(['/checkout', '/orders']);
  const loser = tabs[paths().indexOf('/checkout')]!;
  await expect(alertIn(loser).filter({ hasText: 'nothing was bought' })).toBeVisible();
  await expect(main(loser)).toContainText('Sold out since you added it.');
  expect(await readTable(page, 'orders')).toHaveLength(before + 1);
});

test('a buyer withdraws from sealed goods that a business has sent', async ({ page }) => {
  await signIn(page);
  await page.goto('/products/1');
  await expect(main(page)).toContainText('it loses that right once opened');
  await reachCheckout(page, 1);
  await pay(page);
  await link(page, 'View Details').first().click();
  await expect(heading(page)).toContainText('Order #');
  // No sample business can sign in to ship it.
  const orderId = page.url().split('/').at(-1);
  const parcel = (await readTable(page, 'parcels')).find((row) => row.orderId === orderId);
  await putRows(page, 'parcels', [{ ...parcel, status: 'shipped' }]);
  await page.reload();

  await confirm(main(page), 'Mark as delivered');
  await expect(main(page)).toContainText('You may withdraw until the end of');
  await confirm(main(page), 'Withdraw from purchase', async (dialog) => {
    await button(dialog, 'Withdraw from purchase').click();
    await expect(dialog.getByRole('alert')).toHaveText('Tick the box to confirm');
    await dialog.getByRole('checkbox', { name: 'the seals on what I return are unbroken' }).check();
  });
  await expect(main(page)).toContainText('Withdrawal received');
});
