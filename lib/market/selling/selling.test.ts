import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { photoId } from '@/lib/domain/photos/picture';
import { EMPTY_LISTING_FORM, type ListingForm } from '@/lib/domain/selling/listing-form';
import { call } from '../testing/market';
import { edit, FORM, list, stockOf } from '../testing/selling';
import { buy, expectFailure, signInAs } from '../testing/steps';

let seller: string;
beforeEach(async () => {
  seller = await signInAs('demo_seller');
});

const found = async (filter: object) =>
  (await call(null, 'catalog.searchProducts', { filter: { ...NO_FILTER, ...filter } })).items.map(
    ({ id }) => id,
  );
const upload = () =>
  call(seller, 'photos.uploadPhoto', {
    full: new Blob(['a'], { type: 'image/jpeg' }),
    thumbnail: new Blob(['b'], { type: 'image/jpeg' }),
  });

test('a typed price is read right, and is unchanged after saving again', async () => {
  const prices = { '19,50': 1950, '19.50': 1950, '1 299,50 kr': 129950, '299:-': 29900 };
  for (const [typed, price] of Object.entries(prices)) {
    const id = await list(seller, { price: typed });
    expect(await call(null, 'catalog.getProduct', { listingId: id })).toMatchObject({ price });
    await edit(seller, id, { title: 'Renamed' });
    expect(await call(null, 'catalog.getProduct', { listingId: id })).toMatchObject({
      price,
      title: 'Renamed',
    });
  }
});

test('the command names what is wrong with a listing', async () => {
  const cases: [Partial<ListingForm>, string][] = [
    [{ title: '  ' }, 'title-required'],
    [{ title: 'x'.repeat(101) }, 'title-long'],
    [{ description: 'x'.repeat(19) }, 'description-short'],
    [{ description: 'x'.repeat(5001) }, 'description-long'],
    [{ price: '1,299' }, 'price-ambiguous'],
    [{ price: '0' }, 'price-not-positive'],
    [{ price: '0,99' }, 'price-range'],
    [{ price: '1000000' }, 'price-range'],
    [{ stock: '0' }, 'stock-range'],
    [{ stock: '1,5' }, 'stock-range'],
    [{ stock: '1000' }, 'stock-range'],
    [{ images: [] }, 'images-required'],
    [{ images: ['httpx://pictures.example/a.jpg'] }, 'image-url-invalid'],
    [{ images: [...'abcdefghijk'].map((name) => `sample:${name}` as const) }, 'images-many'],
  ];
  for (const [fields, problem] of cases) {
    await expect(list(seller, fields)).rejects.toMatchObject({ details: { problem } });
  }
});

test('a draft is seen by its owner alone, until it is complete and published', async () => {
  const buyer = await signInAs('demo_buyer');
  const form = { ...EMPTY_LISTING_FORM, title: 'Walnut' };
  const id = await call(seller, 'selling.saveListing', { form, asDraft: true });
  expect(await call(seller, 'catalog.getProduct', { listingId: id })).toMatchObject({
    isPublic: false,
  });
  expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toBeNull();
  expect(await found({ searchQuery: 'walnut' })).toEqual([]);
  await expectFailure(call(buyer, 'cart.addToCart', { listingId: id }), 'listing-not-found');
  await expectFailure(edit(seller, id), 'invalid-input');

  await edit(seller, id, FORM);
  expect(await found({ searchQuery: 'walnut' })).toEqual([id]);
});

test('only its owner can change a listing', async () => {
  const id = await list(seller);
  const before = await call(seller, 'selling.getOwnListing', { listingId: id });
  const other = await signInAs('demo_buyer');
  await expectFailure(
    call(other, 'selling.saveListing', { form: FORM, editing: { id, original: FORM } }),
    'not-yours',
  );
  await expectFailure(call(other, 'selling.markSold', { listingIds: [id] }), 'not-yours');
  await expectFailure(
    call(other, 'selling.markAvailable', { listingId: id, stock: '5' }),
    'not-yours',
  );
  await expectFailure(call(other, 'selling.deleteListings', { listingIds: [id] }), 'not-yours');
  await expectFailure(
    call(seller, 'selling.deleteListings', { listingIds: [id, '1'] }),
    'not-yours',
  );
  await expectFailure(list(other, { images: [await upload()] }), 'photo-missing');
  expect(await call(other, 'selling.getOwnListing', { listingId: id })).toBeNull();
  expect(await call(seller, 'selling.getOwnListing', { listingId: id })).toEqual(before);
});

test('editing and deleting leave a past order and its picture, and free the other photos', async () => {
  const [cover, spare] = [await upload(), await upload()];
  const id = await list(seller, { images: [cover, spare] });
  const buyer = await signInAs('demo_buyer');
  const orderId = await buy(buyer, id);
  const order = await call(buyer, 'orders.getOrder', { orderId });

  await edit(seller, id, { title: 'Something else', price: '5', sealed: true, images: [spare] });
  expect(await call(buyer, 'orders.getOrder', { orderId })).toEqual(order);
  await call(seller, 'selling.deleteListings', { listingIds: [id] });
  expect(await call(buyer, 'orders.getOrder', { orderId })).toEqual(order);
  expect(
    await call(buyer, 'photos.getPhoto', { photoId: photoId(cover)!, size: 'thumbnail' }),
  ).not.toBeNull();
  expect(
    await call(seller, 'photos.getPhoto', { photoId: photoId(spare)!, size: 'thumbnail' }),
  ).toBeNull();
});

test('what sells while the form is open stays sold, until a new quantity is given', async () => {
  const id = await list(seller);
  await buy(await signInAs('demo_buyer'), id);
  await call(seller, 'selling.saveListing', {
    form: { ...FORM, title: 'Renamed' },
    editing: { id, original: FORM },
  });
  expect(await stockOf(id)).toBe(0);
  await expectFailure(call(seller, 'selling.markAvailable', { listingId: id }), 'needs-stock');
  await call(seller, 'selling.markAvailable', { listingId: id, stock: '3' });
  expect(await call(null, 'catalog.getProduct', { listingId: id })).toMatchObject({
    stock: 3,
    isAvailable: true,
  });
});

test('two forms open on one listing each write only what was changed in them', async () => {
  const id = await list(seller);
  const editing = { id, original: FORM };
  await call(seller, 'selling.saveListing', {
    form: { ...FORM, price: '150', stock: '4' },
    editing,
  });
  await call(seller, 'selling.saveListing', { form: { ...FORM, title: 'Renamed' }, editing });
  expect(await call(null, 'catalog.getProduct', { listingId: id })).toMatchObject({
    title: 'Renamed',
    price: 15000,
    stock: 4,
  });
});

test('the marketplace filters by city, brand and size, and can hide what is sold', async () => {
  const small = await list(seller, { brand: 'Norrsken', size: 'XXS' });
  const large = await list(seller, { brand: 'Norrsken', size: 'XXL', location: 'Ystad' });
  expect(await found({ city: ['Ystad'] })).toEqual([large]);
  expect(await found({ size: ['XXS'] })).toEqual([small]);
  await call(seller, 'selling.markSold', { listingIds: [small] });
  expect(await found({ brand: ['Norrsken'] })).toHaveLength(2);
  expect(await found({ brand: ['Norrsken'], hideSold: true })).toEqual([large]);
});

test('a seller’s own listings are searched and paged', async () => {
  const ids: string[] = [];
  for (let count = 0; count < 21; count++) ids.push(await list(seller));
  const page = async (number: number) =>
    (
      await call(seller, 'selling.listOwnListings', {
        searchQuery: 'walnut',
        tab: 'all',
        page: number,
      })
    ).items;
  const [first, second] = [await page(1), await page(2)];
  expect(second).toHaveLength(1);
  expect([...first, ...second].map(({ id }) => id).sort()).toEqual(ids.sort());
});
