import type { Page } from '@playwright/test';
import { workbook } from '@/lib/spreadsheet/testing/workbook';
import { signInAsAdmin } from './support/admin';
import { drawJpeg, file, listingRow } from './support/selling';
import {
  alertIn,
  button,
  confirm,
  downloadBy,
  field,
  link,
  main,
  register,
  signIn,
} from './support/steps';
import { fillDisk, readTable } from './support/storage';
import { expect, PHONE, test } from './support/test';

const ABOUT = 'Lined with velvet and never used.';
const STOCK = [
  'sku;title;description;price;location;images',
  ...['Box', 'Fan', 'Robe'].map((title) => `${title}-1;${title};${ABOUT};200;Lund;`),
].join('\n');

const csv = (text: string) => ({
  name: 'stock.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(text),
});
const choose = (page: Page, ...files: ReturnType<typeof file>[]) =>
  field(page, 'Choose files').setInputFiles(files);

async function start(page: Page) {
  await register(page, 'selma');
  await page.goto('sell/import');
}

async function importAll(page: Page, listings: string) {
  await button(page, `Import ${listings}`).click();
  await expect(main(page).getByText(`${listings} imported.`)).toBeVisible();
}

const download = async (page: Page, name: string) => String((await downloadBy(page, name)).buffer);

test('faulty rows are named, downloaded, fixed and brought back', async ({ page }) => {
  await start(page);
  const rows = [
    'title,description,price,category,location',
    `=1+1,${ABOUT},120,books,Lund`,
    'Dice,Six sides,90,art,Lund',
    `Soap,${ABOUT},"1,299",wellness,Lund`,
    `Stool,${ABOUT},90,furniture,Lund`,
  ];
  await choose(page, csv(rows.join('\n')));
  await expect(listingRow(page, '=1+1')).toContainText('No image, so it becomes a draft.');
  await expect(listingRow(page, 'Dice')).toContainText(
    'Line 3, description: Description must be at least 20',
  );
  await expect(listingRow(page, 'Soap')).toContainText('Line 4, price: 1,299 is ambiguous.');
  await expect(listingRow(page, 'Stool')).toContainText(
    'Line 5, category: Unknown category. Use one of: Toys & Accessories',
  );
  await importAll(page, '1 listing');

  const faulty = await download(page, 'Download faulty rows');
  await choose(
    page,
    csv(
      faulty.replace('Six sides', ABOUT).replace('"1,299"', '1299').replace('furniture', 'Konst'),
    ),
  );
  await importAll(page, '3 listings');

  await link(main(page), 'My Listings').click();
  await expect(listingRow(page, 'Soap')).toContainText(/1\s299/);
  const exported = await download(page, 'Export CSV');
  expect(exported).toMatch(/^\ufeffid;sku;title;/);
  expect(exported).toContain(";'=1+1;");
  await link(main(page), 'Import').click();
  await choose(page, csv(exported));
  await expect(listingRow(page, 'Unchanged')).toHaveCount(4);
  await expect(button(page, 'Import 0 listings')).toBeDisabled();
});

test('a workbook with photos is imported, changed in bulk and undone @hosted', async ({ page }) => {
  await start(page);
  const photo = await drawJpeg(page);
  const book = workbook([
    ['Artikelnr', 'Titel', 'Beskrivning', 'Pris', 'Ort', 'Bild'],
    ['A-1', 'Särk', ABOUT, 249.5, 'Malmö', 'Framsida.JPG'],
    ['A-2', 'Olja', ABOUT, 100, 'Åre', ''],
    ['A-3', 'Tavla', ABOUT, 300, 'Umeå', ''],
    ['A-4', 'Kimono', ABOUT, 400, 'Lund', 'borta.jpg'],
  ]);
  const photos = ['framsida.jpg', 'A-2.jpg', 'A-3_1.jpg'].map((name) => file(name, photo));
  await choose(
    page,
    { name: 'lager.xlsx', mimeType: 'application/octet-stream', buffer: book },
    ...photos,
  );
  await expect(listingRow(page, 'New listing')).toHaveCount(3);
  await expect(listingRow(page, 'Kimono')).toContainText('Not among the photos: borta.jpg');
  await importAll(page, '4 listings');

  await link(main(page), 'My Listings').click();
  await field(page, 'Select Särk').check();
  await field(page, 'Select Olja').check();
  await confirm(main(page), 'Change price', async (dialog) => {
    await dialog.getByRole('combobox').selectOption('Lower by percent');
    await field(dialog, 'Amount').fill('10');
  });
  await expect(listingRow(page, 'Särk')).toContainText('224,55');
  await expect(listingRow(page, 'Tavla')).toContainText('300');

  await field(page, 'Select Särk').check();
  await button(page, 'Mark sold').click();
  await expect(listingRow(page, 'Särk')).toContainText('Sold');

  await field(page, 'Select Olja').check();
  await button(main(page), 'Delete').first().click();
  await button(page.getByRole('dialog', { name: /delete 1 listing\?/ }), 'Delete').click();
  await expect(listingRow(page, 'Olja')).toBeHidden();

  await link(main(page), 'Import').click();
  await confirm(main(page), 'Undo');
  await expect(page.getByText('Undone for 2 listings. 1 listing stayed.')).toBeVisible();
  await page.goBack();
  await expect(listingRow(page, 'in stock')).toHaveText([/Särk/]);
});

test('a reader that fails to load ahead is fetched again for the file', async ({ page }) => {
  await register(page, 'selma');
  // Of all scripts, only the reader's libraries name this encoding.
  await page.route('**/chunks/*.js', async (route) => {
    const response = await route.fetch();
    await (/big5/i.test(await response.text()) ? route.abort() : route.fulfill({ response }));
  });
  const failed = page.waitForEvent(
    'requestfailed',
    (request) => request.resourceType() === 'other',
  );
  await page.goto('sell/import');
  await failed;
  await page.unrouteAll({ behavior: 'wait' });
  await choose(page, csv(STOCK));
  await expect(button(page, 'Import 3 listings')).toBeVisible();
});

test('bad files and a full disk change nothing', async ({ page }) => {
  await start(page);
  await choose(page, csv('%PDF-1.7\n'));
  await expect(alertIn(page)).toContainText('This is a PDF file, not a spreadsheet.');
  await choose(page, csv('title;price\n'));
  await expect(alertIn(page)).toContainText('The file has a header but no rows under it.');

  const before = await readTable(page, 'listings');
  await choose(page, csv(STOCK));
  const free = await fillDisk(page, 'batches');
  await button(page, 'Import 3 listings').click();
  await expect(alertIn(page)).toContainText(/storage|space/i);
  expect(await readTable(page, 'listings')).toEqual(before);
  await free();
  await importAll(page, '3 listings');
});

test('the dry run shows the encoding and the sheet that it read, and takes another', async ({
  page,
}) => {
  await signIn(page);
  await page.goto('sell/import');
  const choose = (name: string, buffer: Buffer) =>
    field(page, 'Choose files').setInputFiles({ name, buffer, mimeType: '' });
  await choose('mac.csv', Buffer.from('title;price\nMalm\x9a;10', 'latin1'));
  await expect(field(page, 'Encoding')).toHaveValue('windows-1252');
  await field(page, 'Encoding').selectOption('Mac (Roman)');
  await expect(page.getByRole('table')).toContainText('Malmö');

  const sheetOf = (title: string) => [
    ['title', 'price'],
    [title, 10],
  ];
  await choose('two.xlsx', workbook(sheetOf('Spring'), sheetOf('Autumn')));
  await expect(field(page, 'Sheet')).toHaveValue('Blad1');
  await field(page, 'Sheet').selectOption('Blad2');
  await expect(page.getByRole('table')).toContainText('Autumn');
});

test('sales and orders are exported for Swedish Excel', async ({ page }) => {
  await signIn(page, 'demo_seller');
  await page.goto('sales');
  expect(await download(page, 'Export CSV')).toMatch(
    /^\ufefforder;date;.*;postalCode;city;address2;refunded;.*\r\n#\w+;.*;demo_seller;/,
  );

  await signInAsAdmin(page);
  await link(page, /^Orders/)
    .first()
    .click();
  expect(await download(page, 'Export CSV')).toMatch(
    /^\ufefforder;date;.*;tracking;refunded;.*\r\n#\w+;/,
  );
});

test.describe('on a phone in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark', permissions: ['clipboard-read', 'clipboard-write'] });

  test('pasted cells with an unknown column are mapped by hand', async ({ page }) => {
    await start(page);
    const cells = `Titel\tBeskrivning\tKostar\tOrt\nSärk\t${ABOUT}\t299:-\tMalmö\nOlja\tKort\t99\tÅre\n`;
    await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
    await field(page, 'Or paste cells, with their header row').press('ControlOrMeta+v');
    await expect(main(page)).toContainText('unless you say what they are: Kostar.');
    await expect(button(page, 'Import 0 listings')).toBeDisabled();

    const column = page.getByRole('combobox', { name: 'Kostar' });
    await column.selectOption('Title');
    await expect(main(page)).toContainText('Two columns both look like Title.');
    await column.selectOption('Price');
    await expect(listingRow(page, 'Särk')).toContainText('299');
    await expect(button(page, 'Import 1 listing')).toBeEnabled();
  });
});
