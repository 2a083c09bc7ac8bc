import { hasAdminSession, newAdminSession } from '@/lib/market/testing/admin';
import { call } from '@/lib/market/testing/market';
import { createBrowserDatabase } from '@/lib/market/testing/released';
import { PASSWORD, setClock, signInAs } from '@/lib/market/testing/steps';
import { accountOf } from '@/lib/market/testing/talk';
import { rowsHolding } from '@/lib/market/testing/traces';
import { expectVersion1Marketplace, rowsOf, stores } from '@/lib/market/testing/version-1';

const createVersion1Database = (extra: Record<string, object[]> = {}) =>
  createBrowserDatabase(
    1,
    stores.map((store) => ({ ...store, rows: [...store.rows, ...(extra[store.name] ?? [])] })),
  );

test('a version 1 database opens with everything in it, and its members stay signed in', async () => {
  await createVersion1Database();
  const { token, accountId } = rowsOf('sessions').find(({ remembered }) => remembered)!;
  expect(await accountOf(token as string)).toMatchObject({ id: accountId });
  await expectVersion1Marketplace(await newAdminSession());
});

test('its admin stays signed in, and its guest keeps the cart', async () => {
  const [line] = rowsOf('cartLines');
  await createVersion1Database({
    cartLines: [{ ...line, id: 'guest-line', ownerId: 'guest', offerId: null }],
  });
  const { token, lastActiveAt } = rowsOf('sessions').find(({ accountId }) => accountId === null)!;
  setClock(lastActiveAt as string);

  expect(await hasAdminSession(token as string)).toBe(true);
  expect(await accountOf(token as string)).toBeNull();
  expect((await call(null, 'cart.getCart')).items).toMatchObject([{ id: 'guest-line' }]);
  expect((await call({ guestId: 'another' }, 'cart.getCart')).items).toEqual([]);
});

test('a damaged row stops no migration, and is left as it is', async () => {
  const damaged = { id: 'damaged', images: null };
  await createVersion1Database({ listings: [damaged] });

  expect((await call(null, 'catalog.searchProducts', {})).total).toBe(1);
  expect(await rowsHolding('damaged')).toEqual([{ table: 'listings', row: damaged }]);
});

test('a member’s download keeps every list and field that version 1 had', async () => {
  await createVersion1Database();
  const file = JSON.parse(
    await (await call(await signInAs('selma', PASSWORD), 'account.downloadMyData')).text(),
  );

  expect(file).toMatchObject({ format: 'sammet-my-data', version: 1 });
  expect(file.listings).toEqual(
    expect.arrayContaining(rowsOf('listings').map((row) => expect.objectContaining(row))),
  );
  expect(file.imports).toMatchObject(rowsOf('imports').map(({ replaced, ...row }) => row));
  expect(Object.keys(file.sessions[0])).toEqual(['accountId', 'remembered', 'lastActiveAt']);
  const notShown = ['accounts', 'credentials', 'meta', 'searchTerms', 'settings', 'throttles'];
  expect(stores.map(({ name }) => name).filter((name) => !(name in file))).toEqual(notShown);
});
