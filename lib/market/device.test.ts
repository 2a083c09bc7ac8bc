import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { searchProducts } from './catalog/catalog';
import { eraseDatabase } from './device';

test('a late read does not make an erased database anew', async () => {
  await searchProducts(NO_FILTER, 1);
  await eraseDatabase();
  await expect(searchProducts(NO_FILTER, 1)).rejects.toMatchObject({ code: 'outdated-tab' });
  expect(await indexedDB.databases()).toEqual([]);
});
