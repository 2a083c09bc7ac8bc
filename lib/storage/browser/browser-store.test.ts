import { openDB } from 'idb';
import { call, store } from '@/lib/market/testing/market';
import { expectFailure } from '@/lib/market/testing/steps';
import { readWhole } from '../helpers';
import { definitionOf, TABLE_NAMES } from '../tables/tables';

test.each(TABLE_NAMES)('a row of %s that lacks a column is skipped and reported', async (table) => {
  const rows = await store.read((tables) => readWhole(tables, table));
  const key = Object.fromEntries(
    definitionOf(table)
      .key.split(',')
      .map((column) => [column, 'damaged']),
  );
  const database = await openDB('sammet');
  await database.put(table, key);
  database.close();

  const report = jest.fn();
  const stop = store.onDamage(report);
  expect(await store.read((tables) => readWhole(tables, table))).toEqual(rows);
  stop();
  expect(report.mock.calls).toEqual([[table]]);
});

// Last, since an erased database stays closed to this tab.
test('a late read does not make an erased database anew', async () => {
  await call(null, 'catalog.searchProducts', {});
  await store.erase();

  await expectFailure(call(null, 'catalog.searchProducts', {}), 'outdated-tab');
  expect(await indexedDB.databases()).toEqual([]);
});
