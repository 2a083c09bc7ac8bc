import {
  addPhoto,
  createListing,
  fillListing,
  listingRow,
  photoTiles,
  publish,
  TITLE,
} from './support/selling';
import {
  addToCart,
  alertIn,
  button,
  cardTitles,
  confirm,
  field,
  fillAddress,
  heading,
  link,
  main,
  pay,
  region,
  signIn,
} from './support/steps';
import { expect, newDevice, expectNoSidewaysScroll, PHONE, test } from './support/test';

test.beforeEach(({ page }) => signIn(page, 'demo_seller'));

test('a listing goes from a half-filled form to a draft, to every tab, and away', async ({
  page,
}) => {
  const guest = await newDevice(page);
  await guest.goto('/products');
  await link(main(page), 'Create New Listing').click();
  await button(page, 'Create Listing').click();
  await expect(alertIn(page)).toHaveText([
    'At least one image is required',
    'Title is required',
    'Description is required',
    'Price must be greater than 0',
    'Location is required',
  ]);

  await addPhoto(page);
  await field(page, 'Title').fill(TITLE);
  await page.reload();
  await expect(field(page, 'Title')).toHaveValue(TITLE);
  await expect(photoTiles(page)).toHaveAccessibleName('Photo 1');
  await button(page, 'Save as Draft').click();
  await expect(listingRow(page)).toContainText('Draft');
  await expect(main(guest)).toContainText('15 products found');

  await link(listingRow(page), 'Edit').click();
  await fillListing(page, TITLE, '1,299');
  await button(page, 'Create Listing').click();
  await expect(alertIn(page)).toContainText('Did you mean 1 299 or 1,30?');
  await field(page, 'Price (SEK)').fill('1 299,50 kr');
  await expect(region(page, 'Preview')).toContainText('1 299,50 SEK');
  await expect(main(page)).toContainText('You receive 1 234,52 SEK after the 5 % fee.');
  await publish(page);

  await expect(cardTitles(guest).first()).toHaveText(TITLE);
  await field(guest, 'Kiruna').check();
  await expect(cardTitles(guest)).toHaveText([TITLE]);
  await link(guest, TITLE).click();
  await expect(heading(guest)).toHaveText(TITLE);
  await guest.reload();
  await expect(main(guest)).toContainText('private sale, which carries no right of withdrawal');

  await link(listingRow(page), 'Edit').click();
  await field(page, 'Title').fill(`${TITLE}, oiled`);
  await button(page, 'Save Changes').click();
  await expect(heading(guest)).toHaveText(`${TITLE}, oiled`);
  await expect(listingRow(page)).toContainText('1 299,50 SEK');
  await button(listingRow(page), 'Available').click();
  await expect(button(guest, 'Item Sold')).toBeDisabled();
  await confirm(listingRow(page), 'Delete', (dialog) =>
    expect(dialog).toContainText('Are you sure you want to delete this listing?'),
  );
  await expect(heading(guest)).toHaveText('Product Not Found');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a title of 100 characters, with markup and no spaces, stays text and fits', async ({
    page,
  }) => {
    const title = '<b>bold</b><img/src=x>&amp;'.padEnd(100, 'W');
    async function expectTitleFits(path?: string) {
      if (path) await page.goto(path);
      await expect(main(page)).toContainText(title);
      await expectNoSidewaysScroll(page);
    }

    await page.goto('/sell');
    await field(page, 'Title').fill(title);
    await expectTitleFits();
    const id = await createListing(page, title);
    await expectTitleFits();
    for (const path of ['/dashboard', '/products', '/sellers/demo_seller']) {
      await expectTitleFits(path);
    }

    await signIn(page, 'demo_buyer');
    await addToCart(page, id);
    await expectTitleFits();
    await expectTitleFits('/cart');
    await expectTitleFits('/checkout');
    await fillAddress(page);
    await pay(page);
    await expectTitleFits();
    await link(page, 'View Details').first().click();
    await expect(heading(page)).toContainText('Order #');
    await expectTitleFits();

    await signIn(page, 'demo_seller');
    await expectTitleFits('/sales');
  });
});
