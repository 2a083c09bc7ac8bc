import { existsSync } from 'node:fs';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { sampleName } from '@/lib/domain/photos/picture';
import { PRERENDERED_IDS, prerenderedCatalog, prerenderedProduct } from '@/lib/samples/prerendered';
import { signInAs } from '../testing/steps';
import { searchProducts } from './catalog';
import { getProduct, listRelated, recordView } from './product';

const find = async (filter) => (await searchProducts({ ...NO_FILTER, ...filter }, 1)).items;
const ids = async (filter) => (await find(filter)).map(({ id }) => id);

test('filters combine, and prices include both ends', async () => {
  expect(await ids({ category: 'books-media', condition: 'new' })).toEqual(['9']);
  expect(await ids({ minPrice: 299, maxPrice: 349, sortBy: 'price-asc' })).toEqual([
    '3',
    '11',
    '9',
  ]);
  expect((await ids({ sortBy: 'price-desc' }))[0]).toBe('13');
  expect((await ids({ sortBy: 'most-viewed' })).slice(0, 2)).toEqual(['10', '9']);
});

test('the database’s index and the search index give the same order', async () => {
  const fromDatabase = await find({});
  expect(await find({ minPrice: 0 })).toEqual(fromDatabase);
});

test('a seller’s own look is no view', async () => {
  await recordView(await signInAs('demo_seller'), '6');
  await recordView(null, '6');
  expect((await getProduct(null, '6'))?.views).toBe(690);
});

test('the sample data has 15 drawn products from 11 sellers', async () => {
  const products = await Promise.all(
    PRERENDERED_IDS.map(async (id) => (await getProduct(null, id))!),
  );
  expect(new Set(products.map(({ seller }) => seller.id)).size).toBe(11);
  expect(products.map(({ stock }) => Math.min(stock, 3))).toEqual([...Array(12).fill(3), 1, 1, 0]);
  const files = products.flatMap(({ images }) =>
    images.map((image) => `public/samples/${sampleName(image)}.svg`),
  );
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test('what is prerendered equals what a new database answers', async () => {
  expect(prerenderedCatalog()).toEqual(await searchProducts(NO_FILTER, 1));
  for (const id of PRERENDERED_IDS) {
    const { product, related } = prerenderedProduct(id)!;
    expect(await getProduct(null, id)).toEqual({ ...product, createdAt: expect.any(String) });
    expect(await listRelated(id)).toEqual(related);
  }
});
