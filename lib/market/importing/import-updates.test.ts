import {
  importsOf,
  undoImport,
  boxes,
  bring,
  fate,
  HEADER,
  own,
  preview,
  row,
  upload,
} from '../testing/importing';
import { call } from '../testing/market';
import { edit, FORM, list } from '../testing/selling';
import { buy, expectFailure, newMember, setClock, signInAs } from '../testing/steps';

let seller: string;

beforeEach(async () => {
  seller = await newMember('selma');
});

describe('updates', () => {
  test('a SKU that Excel has turned into a number is no change', async () => {
    await bring(seller, boxes('00123', '7350012345678'));
    const [zeros, barCode] = await own(seller);
    const planned = await preview(
      seller,
      `id;sku;price\n${zeros.id};123;200\n${barCode.id};7,35E+12;200`,
    );
    expect(planned.map(fate)).toEqual(['unchanged', 'unchanged']);
  });

  test('by SKU in any case: quantity 0, pictures kept, and an unchanged row left alone', async () => {
    await bring(seller, boxes('A', 'B'));
    const [a, b] = await own(seller);
    setClock(1000);
    expect(await bring(seller, 'sku;price;quantity;images\na;150;0;\nB;200;3;')).toBe(1);
    const [changed, same] = await own(seller);
    expect(changed).toMatchObject({
      id: a!.id,
      title: 'Box A',
      price: 15000,
      stock: 0,
      images: a!.images,
    });
    expect(same).toEqual(b);
  });

  test("by id, which can give a SKU but not take another listing's", async () => {
    await bring(seller, boxes('A'));
    const id = await list(seller);
    expect((await preview(seller, `id;sku\n${id};A`)).map(fate)).toEqual(['sku sku-taken']);
    await bring(seller, `id;sku;price\n${id};B;75`);
    expect(await call(seller, 'selling.getOwnListing', { listingId: id })).toMatchObject({
      sku: 'B',
      price: 7500,
      title: FORM.title,
    });
  });

  test("never reach someone else's listing", async () => {
    const other = await newMember('olof');
    const id = await list(other);
    const before = await call(other, 'selling.getOwnListing', { listingId: id });
    expect(await bring(seller, `id;${HEADER}\n${id};${row('A', '5')}`)).toBe(1);
    expect(await call(other, 'selling.getOwnListing', { listingId: id })).toEqual(before);
  });
});

describe('undo', () => {
  test('takes back only its own import, with the photos that it replaced', async () => {
    const photo = await upload(seller);
    await bring(seller, boxes('A').replace(/https.*jpg/, 'a.jpg'), { 'a.jpg': photo });
    const before = await own(seller);
    setClock(1000);
    await bring(seller, boxes('A', 'B'));
    expect(await undoImport(seller)).toEqual({ undone: 2, kept: 0 });
    expect(await own(seller)).toEqual(before);
    expect(
      await call(null, 'photos.getPhoto', { photoId: photo.replace('photo:', ''), size: 'full' }),
    ).not.toBeNull();
    expect(await undoImport(seller)).toEqual({ undone: 1, kept: 0 });
    await expectFailure(undoImport(seller), 'gone');
  });

  test('survives a second import and a change of prices, and offers to include the edited', async () => {
    const skus = Array.from({ length: 40 }, (_, index) => `A${index}`);
    const faulty = skus.slice(0, 8);
    await bring(
      seller,
      [HEADER, ...skus.map((sku) => row(sku, faulty.includes(sku) ? '?' : '200'))].join('\n'),
    );
    const { id: batchId } = (await importsOf(seller))[0]!;
    setClock(1000);
    await bring(seller, boxes(...faulty));
    setClock(1000);
    const listingIds = (await own(seller)).map(({ id }) => id);
    await call(seller, 'selling.changePrices', { listingIds, kind: 'lower', price: '10' });

    expect(await call(seller, 'selling.previewUndo', { batchId })).toEqual({
      undone: 20,
      edited: 12,
      sold: 0,
      rejected: 0,
    });
    expect(await call(seller, 'selling.undoBatch', { batchId })).toEqual({ undone: 20, kept: 12 });
    expect(await importsOf(seller)).toMatchObject([{ count: 8 }, { count: 12 }]);
    await call(seller, 'selling.undoBatch', { batchId, includesEdited: true });
    expect((await own(seller)).map(({ sku }) => sku)).toEqual(faulty);
  });

  test('is kept for the last ten imports', async () => {
    for (const sku of 'ABCDEFGHIJK') {
      setClock(1000);
      await bring(seller, boxes(sku));
    }
    expect(await importsOf(seller)).toHaveLength(10);
    await undoImport(seller);
    expect((await own(seller)).map(({ sku }) => sku).join('')).toBe('ABCDEFGHIJ');
  });

  test('keeps what has been sold or edited since', async () => {
    await bring(seller, boxes('A', 'B', 'C'));
    const [a, b] = await own(seller);
    setClock(1000);
    await buy(await signInAs('demo_buyer'), a!.id);
    await edit(seller, b!.id, { price: '10' });
    expect(await undoImport(seller)).toEqual({ undone: 1, kept: 2 });
    expect(await own(seller)).toMatchObject([
      { sku: 'A', stock: 2 },
      { sku: 'B', price: 1000 },
    ]);
  });
});
