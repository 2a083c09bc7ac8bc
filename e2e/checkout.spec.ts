import {
  addToCart,
  alertIn,
  button,
  field,
  fillAddress,
  link,
  main,
  openTab,
  orderCards,
  pay,
  payButton,
  reachCheckout,
  register,
} from './support/steps';
import { changeListing, fillDisk, readTable } from './support/storage';
import { expect, test } from './support/test';

test.beforeEach(({ page }) => register(page, 'buyer'));

test('quantities change in the cart, and an empty cart cannot check out', async ({ page }) => {
  await addToCart(page, 1);
  await page.goto('/cart');
  await button(page, 'Increase quantity').dblclick();
  await expect(main(page)).toContainText('Subtotal (3 items)3 897 SEK');
  await button(page, 'Decrease quantity').click();
  await expect(link(page, 'Cart, 2 items')).toBeVisible();
  await button(page, 'Remove').click();
  await expect(main(page)).toContainText('Your cart is empty');
  await page.goto('/checkout');
  await expect(page).toHaveURL('/cart');
});

test('a bad postal code or a declined card keeps the form, and can be retried', async ({
  page,
}) => {
  await reachCheckout(page, 3);
  await field(page, 'Postal code').fill('1145');
  await payButton(page).click();
  await expect(alertIn(page)).toContainText('five digits');

  await field(page, 'Postal code').fill('11455');
  await field(page, 'Card number').fill('4000 0000 0000 0002');
  await payButton(page).click();
  await expect(alertIn(page)).toContainText('Your card was declined');
  await expect(field(page, 'Full name')).toHaveValue("Åsa O'Brien-Öberg");
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  await field(page, 'Card number').fill('4242424242424242');
  await payButton(page).dblclick();
  await expect(button(page, 'Processing...')).toBeDisabled();
  await expect(orderCards(page)).toHaveCount(1);
});

test('paying in two tabs makes one order', async ({ page }) => {
  await reachCheckout(page, 1);
  const second = await openTab(page);
  await second.goto('/checkout');
  await fillAddress(second);
  await Promise.all([payButton(page).click(), payButton(second).click()]);

  const paths = () => [page, second].map((tab) => new URL(tab.url()).pathname).sort();
  await expect.poll(paths).toEqual(['/cart', '/orders']);
  await page.goto('/orders');
  await expect(orderCards(page)).toHaveCount(1);
  await page.goto('/products/1');
  await expect(main(page)).toContainText('7 in stock');
});

test('a new price and a sold-out line are pointed out before anything is bought', async ({
  page,
}) => {
  await addToCart(page, 13);
  await addToCart(page, 3);
  await changeListing(page, '3', { price: 34950 });
  await changeListing(page, '13', { stock: 0 });
  await page.goto('/checkout');
  await expect(main(page)).toContainText('The price changed from 299 SEK to 349,50 SEK.');
  await expect(main(page)).toContainText('Sold out since you added it.');
  await expect(payButton(page)).toBeDisabled();

  await fillAddress(page);
  await button(page, 'Update cart').click();
  await pay(page);
  await expect(orderCards(page)).toContainText('Total349,50 SEK');
});

test('a price that changes behind an open checkout is never paid unseen', async ({ page }) => {
  await reachCheckout(page, 3);
  await expect(payButton(page)).toHaveText('Pay 299 SEK');
  const orders = await readTable(page, 'orders');
  await changeListing(page, '3', { price: 34950 });
  await payButton(page).click();
  await expect(alertIn(page).filter({ hasText: 'nothing was bought' })).toBeVisible();
  expect(await readTable(page, 'orders')).toEqual(orders);
  await expect(main(page)).toContainText('The price changed from 299 SEK to 349,50 SEK.');
});

test('a lower stock and a new price are both named, and the address outlasts a trip to the cart', async ({
  page,
}) => {
  await reachCheckout(page, 3);
  await link(page, 'Edit cart').click();
  await button(page, 'Increase quantity').dblclick();
  await expect(link(page, 'Cart, 3 items')).toBeVisible();
  await main(page).getByText('Proceed to Checkout').click();
  await expect(field(page, 'Full name')).toHaveValue("Åsa O'Brien-Öberg");
  await expect(field(page, 'Address')).toHaveValue('Storgatan 1');

  await changeListing(page, '3', { price: 34950, stock: 2 });
  await page.reload();
  await expect(main(page)).toContainText('Only 2 left.');
  await button(page, 'Update cart').click();
  await expect(main(page)).toContainText('The price changed from 299 SEK to 349,50 SEK.');
  await button(page, 'Update cart').click();
  await pay(page);
  await expect(orderCards(page)).toContainText('Total699 SEK');
});

test('a disk that fills during checkout changes nothing, and says so', async ({ page }) => {
  await reachCheckout(page, 13);
  const freeDisk = await fillDisk(page, 'orderLines');
  await payButton(page).click();
  await expect(alertIn(page)).toContainText("This browser's storage is full");
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  await freeDisk();
  await pay(page);
  await expect(orderCards(page)).toHaveCount(1);
});
