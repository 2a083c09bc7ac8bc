import { DAY } from '@/lib/domain/time';
import { openSection, signInAsAdmin } from './support/admin';
import { createListing } from './support/selling';
import {
  confirm,
  downloadBy,
  field,
  link,
  main,
  openTab,
  orderCards,
  pay,
  reachCheckout,
  region,
  signIn,
} from './support/steps';
import { expect, newDevice, PHONE, test } from './support/test';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a seller refunds a part, is paid the rest, and the staff see it @hosted', async ({
    page: seller,
  }) => {
    await signIn(seller, 'demo_seller');
    const listingId = await createListing(seller);
    const buyer = await openTab(seller, 'demo_buyer');
    await reachCheckout(buyer, listingId);
    await expect(region(buyer, 'Payment')).toContainText('Buyer protection');
    await pay(buyer);
    await link(orderCards(buyer).first(), 'View Details').click();
    await expect(main(buyer)).toContainText('Unless it is shipped by');

    await seller.goto('sales');
    const sale = orderCards(seller).first();
    await expect(sale).toContainText('Ship by');
    await confirm(sale, 'Mark as shipped', (dialog) =>
      field(dialog, 'Tracking number').fill('SE1'),
    );
    await confirm(sale, 'Refund', (dialog) => field(dialog, 'Amount (SEK)').fill('50 kr'));
    await expect(sale).toContainText(/Your proceeds142,50\sSEKPayoutHeld/);
    await expect(region(buyer, 'Receipt')).toContainText(/Of which refunded50\sSEK/);
    await confirm(main(buyer), 'Mark as delivered');
    await confirm(main(buyer), 'Complete order');
    await expect(sale).toContainText('PayoutPaid');

    await seller.goto('payouts');
    await expect(region(seller, 'Payout account')).toContainText('no money moves');
    const statement = (await downloadBy(seller, 'Export CSV')).buffer.toString();
    expect(statement).toMatch(/;refund;#\w+;;50\r\n.*;fee-refund;.*\r\n.*;payout;#\w+;;"142,50"/);

    const staff = await newDevice(seller);
    await signInAsAdmin(staff);
    await openSection(staff, 'Money');
    await expect(main(staff)).toContainText('Nothing is failing.');
    expect((await downloadBy(staff, 'Export CSV')).buffer.toString()).toContain('\r\ndemo_seller;');
  });
});

test('a browser that comes back after a week cancels and refunds what was never shipped', async ({
  page,
}) => {
  await signIn(page);
  await reachCheckout(page, 1);
  await pay(page);
  await page.clock.setSystemTime(Date.now() + 8 * DAY);
  await signIn(page);
  await expect(main(page)).toContainText('has been sent back to your card');
  await page.goto('orders');
  await link(orderCards(page).first(), 'View Details').click();
  await expect(main(page)).toContainText(/Cancelled.*automatically, at its deadline/);
});
