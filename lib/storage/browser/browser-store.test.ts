import { openDB } from 'idb';
import { auditedActions, newAdminSession } from '@/lib/market/testing/admin';
import { undoImport, boxes, bring, own, upload } from '@/lib/market/testing/importing';
import { call, store } from '@/lib/market/testing/market';
import { list } from '@/lib/market/testing/selling';
import { expectFailure, newMember, PASSWORD, signInAs } from '@/lib/market/testing/steps';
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

test('a read goes on over a new connection when the old one has been dropped, and a write says so', async () => {
  const seller = await newMember('selma');
  const dropOnce = () =>
    jest.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    });
  dropOnce();
  expect(await call(null, 'catalog.getProduct', { listingId: '1' })).toMatchObject({ id: '1' });
  dropOnce();
  await expectFailure(list(seller), 'storage-interrupted');
  await list(seller);
  expect(await own(seller)).toHaveLength(1);
});

test('a photo is stored as bytes, which a private tab can keep', async () => {
  await upload(await newMember('selma'));
  const { row } = (await store.storedRows()).find(({ table }) => table === 'photos')!;
  expect(Buffer.from(row.full.bytes).toString()).toBe('full');
});

describe('when the browser is full', () => {
  /** Until a table with much in it has been emptied, if `isFreedByClearing`. */
  function fillUp({ isFreedByClearing = false } = {}) {
    const refusals = (['put', 'add'] as const).map((method) =>
      jest.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
        throw new DOMException('', 'QuotaExceededError');
      }),
    );
    const makeRoom = () => refusals.forEach((refusal) => refusal.mockRestore());
    if (isFreedByClearing) {
      const { clear } = IDBObjectStore.prototype;
      jest.spyOn(IDBObjectStore.prototype, 'clear').mockImplementation(function () {
        this.transaction.addEventListener('complete', makeRoom);
        return clear.call(this);
      });
    }
    return makeRoom;
  }

  test('signing in, a backup, a deletion and an undo still work', async () => {
    const earlier = await newMember('selma');
    const listingIds = [await list(earlier)];
    await bring(earlier, boxes('A', 'B'));
    const makeRoom = fillUp();
    const [seller, admin] = [await signInAs('selma', PASSWORD), await newAdminSession()];
    await expectFailure(list(seller), 'storage-full');

    const backup = await call(admin, 'admin.makeBackup', { passphrase: 'long enough' });
    expect(backup.size).toBeGreaterThan(10_000);
    await call(seller, 'selling.deleteListings', { listingIds });
    expect(await undoImport(seller)).toEqual({ undone: 2, kept: 0 });
    expect(await call(seller, 'selling.exportListings')).toEqual([]);
    makeRoom();
    await call(seller, 'selling.deleteListings', { listingIds: [await list(seller)] });
    expect(await call(seller, 'account.getDashboard')).toMatchObject({ activeListings: 0 });
    await call(seller, 'session.signOut');
    await expectFailure(call(seller, 'account.getDashboard'), 'signed-out');
  });

  test('a reset makes its own room', async () => {
    const [seller, admin] = [await newMember('selma'), await newAdminSession()];
    await list(seller);
    fillUp({ isFreedByClearing: true });
    await call(admin, 'admin.resetToSampleData');
    expect((await call(null, 'catalog.searchProducts', {})).total).toBe(15);
    expect(await auditedActions(admin)).toEqual(['reset']);
  });
});

// Last, since an erased database stays closed to this tab.
test('a late read does not make an erased database anew', async () => {
  await call(null, 'catalog.searchProducts', {});
  await store.erase();

  await expectFailure(call(null, 'catalog.searchProducts', {}), 'outdated-tab');
  expect(await indexedDB.databases()).toEqual([]);
});
