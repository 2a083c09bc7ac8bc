import {
  button,
  confirm,
  field,
  fillAddress,
  headerLink,
  heading,
  link,
  main,
  openTab,
  pay,
  payButton,
  register,
  signIn,
} from './support/steps';
import { contactSeller, log } from './support/talk';
import { expect, test } from './support/test';

test('a buyer and a seller haggle, and the agreed price is paid once', async ({ page: buyer }) => {
  await signIn(buyer);
  const seller = await openTab(buyer, 'demo_seller');
  await headerLink(seller, /^Notifications/).click();
  await buyer.goto('/products/6');
  await button(buyer, 'Make an offer').click();
  const price = field(buyer, 'Your price (SEK)');
  await price.fill('99 999');
  await price.press('Enter');
  await expect(buyer.getByRole('dialog').getByRole('alert')).toContainText('the asking price');
  await price.fill('149,50');
  await price.press('Enter');
  await expect(log(buyer)).toContainText('Offer: 149,50 SEKWaiting');
  await expect(button(buyer, 'Accept')).toHaveCount(0);
  const thread = buyer.url();

  await link(seller, 'demo_buyer offers 149,50 SEK for Cedar massage candle.').click();
  await confirm(log(seller), 'Counter', (dialog) => field(dialog, 'Your price (SEK)').fill('180'));
  await expect(button(seller, 'Accept')).toHaveCount(0);
  await button(buyer, 'Accept').press('Enter');
  await expect(log(seller)).toContainText('Offer: 180 SEKAccepted');
  await expect(button(log(buyer), 'Add to Cart')).toBeVisible();
  await button(log(buyer), 'Add to Cart').click();
  await expect(main(buyer)).toContainText('Accepted offer');
  await buyer.goto('/checkout');
  await fillAddress(buyer);
  await expect(payButton(buyer)).toHaveText(/^Pay 180\sSEK$/);
  await pay(buyer);
  await expect(log(seller)).toContainText('Offer: 180 SEKBought');

  await link(buyer, 'View Details').first().click();
  await link(buyer, 'Message seller').click();
  await expect(heading(buyer)).toHaveText('demo_seller');
  await expect(buyer).toHaveURL(thread);
  await expect(log(buyer)).toContainText('Bought');
  await expect(button(buyer, 'Add to Cart')).toHaveCount(0);
});

test('an offer lapses on screen, in a tab that stays open', async ({ page }) => {
  await page.clock.install();
  // Registration is remembered, so the session outlasts the two days.
  await register(page, 'buyer');
  await contactSeller(page);
  await confirm(log(page), 'Make an offer', (dialog) =>
    field(dialog, 'Your price (SEK)').fill('100'),
  );
  await expect(log(page)).toContainText('Offer: 100 SEKWaiting');
  await page.clock.fastForward('48:01:00');
  await expect(log(page)).toContainText('Offer: 100 SEKLapsed');
});
