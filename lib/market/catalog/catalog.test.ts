import { existsSync } from 'node:fs';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { sampleName } from '@/lib/domain/photos/picture';
import {
  PRERENDERED_IDS,
  prerenderedArrivals,
  prerenderedCatalog,
  prerenderedProduct,
} from '@/lib/samples/prerendered';
import { call, store } from '../testing/market';
import { list } from '../testing/selling';
import { signInAs } from '../testing/steps';

const find = async (filter) =>
  (await call(null, 'catalog.searchProducts', { filter: { ...NO_FILTER, ...filter } })).items;
const ids = async (filter) => (await find(filter)).map(({ id }) => id);

test('filters combine, and prices include both ends', async () => {
  expect(await ids({ category: ['books-media'], condition: ['new'] })).toEqual(['9']);
  expect(await ids({ minPrice: 299, maxPrice: 349, sortBy: 'price-asc' })).toEqual([
    '3',
    '11',
    '9',
  ]);
  expect((await ids({ sortBy: 'price-desc' }))[0]).toBe('13');
  expect((await ids({ sortBy: 'most-viewed' })).slice(0, 2)).toEqual(['10', '9']);
});

test('a search shows the views, and their order, as they are now', async () => {
  const mostViewed = async () =>
    (await find({ sortBy: 'most-viewed' })).map(({ id, views }) => [id, views]);
  const [first, second] = await mostViewed();
  const total = { listingId: '6', count: 99_999 };

  await store.write((tables) => tables.put('viewTotals', total));
  expect((await mostViewed()).slice(0, 2)).toEqual([['6', 99_999], first]);
  await call(null, 'catalog.recordView', { listingId: '6' });
  expect(await find({ sortBy: 'price-asc' })).toContainEqual(
    expect.objectContaining({ id: '6', views: 100_000 }),
  );
  await store.write((tables) => tables.delete('viewTotals', total));
  expect((await mostViewed()).slice(0, 2)).toEqual([first, second]);
});

test('a seller’s own look is no view', async () => {
  await call(await signInAs('demo_seller'), 'catalog.recordView', { listingId: '6' });
  await call(null, 'catalog.recordView', { listingId: '6' });
  expect((await call(null, 'catalog.getProduct', { listingId: '6' }))?.views).toBe(690);
});

test('the newest arrivals leave out what is sold', async () => {
  const seller = await signInAs('demo_seller');
  const [kept, sold] = [await list(seller), await list(seller)];
  await call(seller, 'selling.markSold', { listingIds: [sold] });
  const arrivals = await call(null, 'catalog.listArrivals');
  expect(arrivals.map(({ id }) => id)).toEqual([kept, ...'1234567']);
});

test('goods of a removed category still fill the front page', async () => {
  await store.write(async (tables) => {
    for (const listing of await tables.getMany('listings', PRERENDERED_IDS))
      await tables.put('listings', { ...listing, category: 'removed' });
  });
  const arrivals = await call(null, 'catalog.listArrivals');
  expect(arrivals.map(({ id }) => id)).toEqual([...'12345678']);
});

test('the sample data has 15 drawn products from 11 sellers', async () => {
  const products = await Promise.all(
    PRERENDERED_IDS.map(async (id) => (await call(null, 'catalog.getProduct', { listingId: id }))!),
  );
  expect(new Set(products.map(({ seller }) => seller.id)).size).toBe(11);
  expect(products.map(({ stock }) => Math.min(stock, 3))).toEqual([...Array(12).fill(3), 1, 1, 0]);
  const files = products.flatMap(({ images }) =>
    images.map((image) => `public/samples/${sampleName(image)}.svg`),
  );
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test('what is prerendered equals what a new database answers', async () => {
  expect(prerenderedCatalog()).toEqual(await call(null, 'catalog.listProducts', {}));
  expect(prerenderedArrivals()).toEqual(await call(null, 'catalog.listArrivals'));
  for (const id of PRERENDERED_IDS) {
    const { product, related } = prerenderedProduct(id)!;
    expect(await call(null, 'catalog.getProduct', { listingId: id })).toEqual({
      ...product,
      createdAt: expect.any(String),
    });
    expect(await call(null, 'catalog.listRelated', { listingId: id })).toEqual(related);
  }
});
