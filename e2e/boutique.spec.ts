import type { Page } from '@playwright/test';
import {
  addPhoto,
  drawJpeg,
  file,
  fillListing,
  listingRow,
  publish,
  TITLE,
} from './support/selling';
import {
  addToCart,
  button,
  cardTitles,
  confirm,
  downloadBy,
  field,
  fillAddress,
  heading,
  link,
  main,
  openTab,
  orderCards,
  pay,
  region,
  register,
} from './support/steps';
import { composer, log } from './support/talk';
import { expect, expectAccessible, test } from './support/test';

const variantRow = (page: Page, number: number) =>
  page.getByRole('group', { name: `Variant ${number}`, exact: true });
const choice = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });

async function openBoutique(page: Page) {
  await register(page, 'selma');
  await page.goto('profile');
  await field(page, 'Business').check();
  await field(page, 'Business name').fill('Selma AB');
  await field(page, 'Organisation number').fill('550000-0004');
  await field(page, 'Business address').fill('Verkstadsgatan 3, Kiruna');
  await field(page, 'Business phone').fill('0980-319 200');
  await field(page, 'Business e-mail').fill('shop@example.com');
  await button(page, 'Save profile').click();
  await expect(page.getByText('Profile saved.')).toBeVisible();
}

async function buy(buyer: Page, ...ids: string[]) {
  for (const id of ids) await addToCart(buyer, id);
  await buyer.goto('checkout');
  await fillAddress(buyer);
  await pay(buyer);
}

/** Three units at 125 SEK. */
async function listBoxes(seller: Page) {
  await seller.goto('sell');
  await addPhoto(seller);
  await fillListing(seller, TITLE, '125');
  await field(seller, 'Quantity').fill('3');
  await field(seller, 'SKU').fill('BOX-1');
  await publish(seller);
  return (await link(listingRow(seller), 'View').getAttribute('href'))!.split('/').at(-1)!;
}

test('a boutique lists variants in a grid, and a buyer picks one', async ({ page: seller }) => {
  await openBoutique(seller);
  await seller.goto('sell');
  await addPhoto(seller);
  await fillListing(seller);
  await button(seller, 'Add variants').click();
  await field(seller, 'Sizes to add').fill('M, S');
  await field(seller, 'Colours to add').fill('Black, Wine');
  await seller.keyboard.press('Enter');
  await field(variantRow(seller, 2), 'Price (SEK)').fill('cheap');
  await field(variantRow(seller, 3), 'Quantity').fill('0');
  await seller.reload();
  await button(seller, 'Create Listing').click();
  await expect(variantRow(seller, 2)).toContainText('Enter the price in SEK');
  await expectAccessible(seller);
  await field(variantRow(seller, 2), 'Price (SEK)').fill('150');
  await publish(seller);
  await expect(listingRow(seller)).toHaveCount(4);

  const buyer = await openTab(seller, 'demo_buyer');
  await buyer.goto('products?searchQuery=walnut');
  await expect(buyer.getByRole('article')).toContainText([/From 150.SEK\s*S M · 2 colours/]);
  await link(cardTitles(buyer), TITLE).click();
  await expect(region(buyer, 'Seller')).toContainText('0980-319 200');
  await choice(buyer, 'Wine').check();
  await choice(buyer, 'M (sold out)').check();
  await expect(button(buyer, 'Item Sold')).toBeVisible();
  await buyer.keyboard.press('ArrowLeft');
  await expect(button(buyer, 'Add to Cart')).toBeVisible();
  await buyer.reload();
  await expect(choice(buyer, 'S')).toBeChecked();
  await expectAccessible(buyer);
  await button(buyer, 'Add to Cart').click();
  await expect(button(buyer, 'Added to Cart!')).toBeVisible();
  await buyer.goto('cart');
  await expect(main(buyer)).toContainText('S · Wine');

  await seller.getByRole('switch', { name: 'Holiday mode' }).check();
  await expect(main(buyer)).not.toContainText(TITLE);
  await seller.getByRole('switch', { name: 'Holiday mode' }).uncheck();
  await expect(main(buyer)).toContainText('S · Wine');
});

test('a seller picks, prints and ships several parcels at once', async ({ page: seller }) => {
  await openBoutique(seller);
  const id = await listBoxes(seller);
  const buyer = await openTab(seller, 'demo_buyer');
  await buy(buyer, id, id);
  await buy(buyer, id);

  await seller.goto('sales?tab=toShip');
  await field(seller, 'Search my sales').fill('box-1');
  await expect(orderCards(seller)).toContainText([/Ship by/, /Ship by/]);
  const [first = ''] = await orderCards(seller).getByRole('heading').allTextContents();
  await field(seller, 'Select all on this page').check();
  await button(seller, 'Pick list').click();
  await expect(seller.getByRole('row', { name: /BOX-1/ }).getByRole('cell').first()).toHaveText(
    '3',
  );
  await seller.goBack();
  await button(seller, 'Packing slips').click();
  await expect(region(seller, 'Ship to')).toHaveCount(2);
  await expectAccessible(seller);
  await link(seller, 'Back to Sales').click();

  await confirm(main(seller), 'Ship selected', async (dialog) => {
    await field(dialog, 'Or paste from a sheet').fill(
      `order\ttracking\n${first.replace('Order ', '')}\tSE000111`,
    );
    await expect(dialog).toContainText('1 row was not used');
    await dialog.getByRole('textbox').first().press('Enter');
    await seller.keyboard.type('SE000222');
    await expectAccessible(seller);
  });
  await seller.getByRole('tab', { name: 'Sent (2)' }).click();
  await expect(orderCards(seller)).toContainText([/SE000222/, /SE000111/]);

  await button(seller, 'Export a period').click();
  await field(seller, 'To').fill('');
  const dialog = seller.getByRole('dialog');
  const [download] = await Promise.all([
    seller.waitForEvent('download'),
    button(dialog, 'Export a period').click(),
  ]);
  expect(String(Buffer.concat(await (await download.createReadStream()).toArray()))).toContain(
    ';;BOX-1;50;50;0;0;',
  );
});

test('a buyer sends one unit back, and settles a problem with the other', async ({
  page: seller,
}) => {
  await openBoutique(seller);
  const id = await listBoxes(seller);
  const buyer = await openTab(seller, 'demo_buyer');
  const photo = file('crack.jpg', await drawJpeg(seller));
  await buy(buyer, id, id);
  await link(orderCards(buyer).first(), 'View Details').click();
  await expect(main(buyer)).toContainText(
    /Sold by Selma AB.*VAT 25 %, included in 250.SEK\s*50.SEK/,
  );
  await seller.goto('sales');
  await confirm(main(seller), 'Mark as shipped', (dialog) =>
    field(dialog, 'Tracking number').fill('SE1'),
  );

  await confirm(main(buyer), 'Withdraw from purchase', async (dialog) => {
    await field(dialog, `To send back: ${TITLE}`).selectOption('1');
    await dialog.getByRole('checkbox').check();
  });
  await expect(main(buyer)).toContainText(
    /Return address: Verkstadsgatan 3, Kiruna\s*The buyer pays/,
  );

  await confirm(main(buyer), 'Report a problem', async (dialog) => {
    await field(dialog, 'What is wrong?').fill('The lid is cracked.');
    const [chooser] = await Promise.all([
      buyer.waitForEvent('filechooser'),
      button(dialog, 'Add photos').click(),
    ]);
    await chooser.setFiles(photo);
  });
  await seller.getByRole('tab', { name: 'Problems (1)' }).click();
  await button(seller, 'Show photo 1').click();
  await expect(seller.getByRole('img', { name: 'Photo 1' })).toHaveJSProperty('naturalWidth', 80);
  await seller.keyboard.press('Escape');
  await confirm(main(seller), 'Refund', async (dialog) => {
    await field(dialog, 'Amount (SEK)').fill('25');
    await expect(dialog.getByRole('status')).toHaveText(/^25.SEK$/);
  });
  await confirm(main(buyer), 'Accept refund');
  await expect(region(buyer, 'Problem')).toContainText('Closed');

  await link(buyer, 'Message seller').first().click();
  const [chooser] = await Promise.all([
    buyer.waitForEvent('filechooser'),
    button(buyer, 'Add photos').click(),
  ]);
  await chooser.setFiles(photo);
  await composer(buyer).press('Enter');
  await seller.goto('messages');
  await link(seller, /Sent a photo/).click();
  await expect(button(log(seller), 'Show photo 1').locator('img')).toHaveCSS('filter', /blur/);
});

test('a Shopify export is imported, repriced on every page, and undone step by step', async ({
  page,
}) => {
  const rows = Array.from({ length: 22 }, (_, size) =>
    size === 0
      ? 'slip,Slip Liv,<p>Cut on the bias &amp; washed.</p>,Nightwear,Size,30,100,a.jpg'
      : `slip,,,,,${30 + size},100,`,
  );
  const header = 'Handle,Title,Body (HTML),Type,Option1 Name,Option1 Value,Variant Price,Image Src';
  const sheet = {
    name: 'products.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from([header, ...rows].join('\n')),
  };
  await register(page, 'selma');
  await page.goto('sell/import');
  await field(page, 'Choose files').setInputFiles([sheet, file('a.jpg', await drawJpeg(page))]);
  await expect(main(page)).toContainText('This is a Shopify export');
  await field(page, 'Location for all rows').fill('Lund');
  await field(page, 'Category “Nightwear” (22 rows)').selectOption('clothing-lingerie');
  await expect(main(page)).toContainText(
    'Condition is missing for 22 listings, which will get: New.',
  );
  await expectAccessible(page);
  await button(page, 'Import 22 listings').click();
  await link(main(page), 'My Listings').click();

  await field(page, 'Select all on this page').check();
  await button(page, 'Select all 22').click();
  await expect(main(page)).toContainText('22 selected');
  await confirm(main(page), 'Change price', (dialog) => field(dialog, 'Amount').fill('80'));
  expect(String((await downloadBy(page, 'Export CSV')).buffer).match(/;80;/g)).toHaveLength(22);
  await confirm(main(page), 'Undo');
  await expect(listingRow(page, 'Slip Liv').first()).toContainText('100');
  await button(listingRow(page, 'Slip Liv').first(), 'Available').click();
  await expect(button(page, 'Sold')).toBeVisible();

  await link(page, 'Import').click();
  await confirm(region(page, 'Recent imports'), 'Undo', (dialog) =>
    field(dialog, 'Include 22 listings edited since').check(),
  );
  // The photo is not chosen again.
  await field(page, 'Choose files').setInputFiles(sheet);
  await field(page, 'Location for all rows').fill('Lund');
  await field(page, 'Category for all rows').selectOption('clothing-lingerie');
  await expect(page.getByRole('row', { name: /New listing/ })).toHaveCount(20);
  await expect(heading(page)).toHaveText('Import Listings');
});
