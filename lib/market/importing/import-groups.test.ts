import { workbook } from '@/lib/spreadsheet/testing/workbook';
import { newAdminSession } from '../testing/admin';
import {
  HEADER,
  boxes,
  bring,
  exportedListings,
  fate,
  own,
  preview,
  row,
  undoImport,
  upload,
} from '../testing/importing';
import { call } from '../testing/market';
import { edit, list, FORM, listGroup, variant } from '../testing/selling';
import { expectFailure, becomeBusiness, newMember, setClock } from '../testing/steps';
import { idOf } from '../testing/talk';

let seller: string;

const GROUPED = 'Grupp;Storlek;Färg;Artikelnr;Titel;Beskrivning;Pris;Antal;Ort;Bild;Moms';
const robe = (size: string, title = 'Robe', more = '200;1') =>
  `alva;${size};Svart;A-${size};${title};${title && FORM.description};${more};${title && 'Lund'};https://pictures.example/${size}.jpg;`;
const file = (...rows: string[]) => [GROUPED, ...rows].join('\n');
const fates = async (...args: Parameters<typeof preview>) => (await preview(...args)).map(fate);
const cardCount = async () =>
  (await call(null, 'catalog.listProducts', { sellerId: await idOf(seller) })).total;

beforeEach(async () => {
  seller = await newMember('selma');
});

test('rows of one group become one card, with shared fields from whichever row has them', async () => {
  await bring(seller, file(robe('S', '', '200;0'), `${robe('M')}12 %`.replace('alva', 'ALVA')));
  const images = ['S', 'M'].map((size) => `https://pictures.example/${size}.jpg`);
  const shared = { title: 'Robe', group: 'alva', vatRate: '12', status: 'pending', images };
  expect(await own(seller)).toMatchObject([
    { ...shared, size: 'M' },
    { ...shared, size: 'S', stock: 0 },
  ]);
  expect(await cardCount()).toBe(1);
});

test('rows that cannot be one group are left out, with the cause', async () => {
  expect(
    await fates(seller, file(robe('S'), robe('M', 'Slip'), robe('S').replace('A-S', 'B'))),
  ).toEqual(['new', 'title group-differs', 'group variant-repeated']);
});

test('export, then import, changes nothing, with groups too', async () => {
  await becomeBusiness(seller);
  await bring(seller, file(robe('S'), robe('M')));
  const fields = { vatRate: 'margin', manufacturer: 'Maker AB\nBox 1', safety: '=Keep from fire' };
  await listGroup(seller, [variant('38,5', 'Röd', { stock: '0' }), variant('', 'Blå')], fields);
  await call(seller, 'selling.duplicateListing', { listingId: (await own(seller))[0]!.id });
  await list(seller, { colour: 'Valnöt' });
  expect(new Set(await fates(seller, await exportedListings(seller)))).toEqual(
    new Set(['unchanged']),
  );
});

test('an export of version 1 still imports, and leaves the group alone', async () => {
  await bring(seller, file(robe('S'), robe('M')));
  const lines = (await own(seller)).map(
    ({ id, sku, images, size }) =>
      `${id};${sku};Robe;${FORM.description};250;1;toys-accessories;new;Lund;${images.join(' ')};;${size};;no`,
  );
  const header =
    'id;sku;title;description;price;quantity;category;condition;location;images;brand;size;material;sealed';
  expect(await bring(seller, [header, ...lines].join('\r\n'))).toBe(2);
  expect(await own(seller)).toMatchObject(
    Array(2).fill({ price: 25000, group: 'alva', colour: 'Svart' }),
  );
});

test('a change on one row is the whole group’s, also for members that the file lacks, and is undone for all', async () => {
  await bring(seller, file(robe('S'), robe('M'), robe('L')));
  const before = await own(seller);
  setClock(1000);
  await bring(
    seller,
    'group;size;colour;title;price\nalva;S;svart;Robe;\nalva;M;Svart;Kimono;\nalva;XL;Svart;;300',
  );
  expect((await own(seller)).map(({ title }) => title)).toEqual(Array(4).fill('Kimono'));
  expect(await cardCount()).toBe(1);
  await undoImport(seller);
  expect(await own(seller)).toEqual(before);
});

test('a newcomer cannot rewrite a group, but adds its picture', async () => {
  await bring(seller, file(robe('S')));
  expect(await fates(seller, file(robe('M', 'Candle')))).toEqual(['title group-taken']);
  await bring(seller, file(robe('M')));
  expect((await own(seller)).map(({ images }) => images.length)).toEqual([2, 2]);
});

test('a row whose cells have shifted says nothing for its group', async () => {
  await bring(seller, file(robe('S'), robe('M')));
  expect(await fates(seller, 'sku,price,location\nA-S,249,50,Lund\nA-M,200,Lund')).toEqual([
    'null row-overflow',
    'unchanged',
  ]);
});

test('a group stays a draft until every variant has a price', async () => {
  const variants = [variant('S', '', { sku: 'S' }), variant('M', '', { sku: 'M', price: '' })];
  const id = await call(seller, 'selling.saveListing', { form: FORM, asDraft: true, variants });
  await expectFailure(edit(seller, id), 'invalid-input');
  await bring(seller, 'sku;price\nS;300');
  expect(await cardCount()).toBe(0);
  await bring(seller, 'sku;price\nS;310\nM;310');
  expect(await cardCount()).toBe(1);
});

test('a listing that is taken down cannot come back by joining a group', async () => {
  await bring(seller, file(robe('S')));
  const listingId = await list(seller, { sku: 'X' });
  await call(await newAdminSession(), 'admin.rejectListing', { listingId, reason: 'No.' });
  expect(await fates(seller, 'sku;group;size\nX;alva;M')).toEqual(['group taken-down']);
});

test('undo gives no SKU back that another listing has taken', async () => {
  const id = await list(seller, { sku: 'A' });
  await bring(seller, `id;sku\n${id};B`);
  await list(seller, { sku: 'A' });
  await undoImport(seller);
  expect((await own(seller)).map(({ sku }) => sku)).toEqual(['', 'A']);
});

test('listings can be gathered into a group, and taken out of it', async () => {
  await bring(seller, boxes('A', 'B', 'C'));
  await bring(seller, 'sku;group;size\nA;box;S\nB;box;M\nC;box;L');
  expect([await cardCount(), new Set((await own(seller)).map(({ title }) => title)).size]).toEqual([
    1, 1,
  ]);
  await bring(seller, 'sku;group\nA;');
  expect(await cardCount()).toBe(2);
});

test('a group that is written in two parts has one card, and the rows keep their order', async () => {
  const skus = Array.from({ length: 249 }, (_, index) => `N${index}`);
  const loose = skus.map((sku) => robe(sku).replace('alva', ''));
  await bring(seller, file(...loose, robe('S'), robe('M')));
  expect(await cardCount()).toBe(250);
  const order = (await call(seller, 'selling.exportListings')).map(({ size }) => size);
  expect(order).toEqual([...skus, 'S', 'M']);
});

describe('the dry run', () => {
  test('points out defaults, until the seller has chosen for all rows', async () => {
    expect((await preview(seller, boxes('A')))[0]!.defaulted).toEqual([
      'category',
      'condition',
      'vatRate',
    ]);
    const forAll = {
      location: 'Umeå',
      category: 'books-media',
      condition: 'used-good',
      vatRate: '6',
    };
    expect(await preview(seller, boxes('A'), {}, { forAll })).toMatchObject([
      { defaulted: [], listing: forAll },
    ]);
  });

  test('maps an unknown value once, and knows Begagnad', async () => {
    const sheet = [
      `${HEADER};Kategori;Skick`,
      `${row('A')};Deckare;Begagnad`,
      `${row('B')};deckare ;begagnat`,
    ].join('\n');
    expect(await fates(seller, sheet)).toEqual(Array(2).fill('category category-unknown'));
    const meanings = { 'category:deckare': 'books-media' };
    expect(await preview(seller, sheet, {}, { meanings })).toMatchObject(
      Array(2).fill({ listing: { category: 'books-media', condition: 'used-good' } }),
    );
  });

  test('flags rows that would double a listing, and can pass them over or update by them', async () => {
    await bring(seller, boxes('0042', 'B'));
    const sheet = [
      HEADER,
      row('42', '300'),
      row('', '300').replace('Box ', 'box  b'),
      row('C'),
    ].join('\n');
    expect((await preview(seller, sheet)).map(({ lookalike }) => lookalike?.sku)).toEqual([
      '0042',
      'B',
      undefined,
    ]);
    expect(await fates(seller, sheet, {}, { lookalikes: 'skip' })).toEqual([
      'skipped',
      'skipped',
      'new',
    ]);
    await bring(seller, sheet, {}, { lookalikes: 'update' });
    expect(await own(seller)).toMatchObject([
      { sku: '0042', price: 30000 },
      { sku: 'B', price: 30000 },
      { sku: 'C' },
    ]);
  });

  test('sees no change in the same photo', async () => {
    const sheet = boxes('A').replace(/https.*jpg/, 'a.jpg');
    await bring(seller, sheet, { 'a.jpg': await upload(seller) });
    expect(await fates(seller, sheet, { 'a.jpg': await upload(seller) })).toEqual(['unchanged']);
    expect(await fates(seller, sheet, { 'a.jpg': await upload(seller, 'other') })).toEqual([
      'update',
    ]);
  });

  test('takes a workbook’s number as it is, and only text as ambiguous', async () => {
    const cells = (price: string | number) => ['Box', FORM.description, price, 'Lund', 0.06];
    const book = workbook([
      ['title', 'description', 'price', 'location', 'vat'],
      cells(124.375),
      cells(1.299),
      cells('1.299'),
    ]);
    expect(await preview(seller, book)).toMatchObject([
      { listing: { price: 12438, vatRate: '6' } },
      { listing: { price: 130 } },
      { problems: [{ code: 'price-ambiguous' }] },
    ]);
  });
});
