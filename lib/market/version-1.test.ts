import { readFileSync } from 'node:fs';
import path from 'node:path';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { photoId } from '@/lib/domain/photos/picture';
import { hasAdminSession, newAdminSession } from './testing/admin';
import { call, store } from './testing/market';
import { stockOf } from './testing/selling';
import { checkOut, PASSWORD, setClock, signInAs } from './testing/steps';
import { accountOf, threadWith } from './testing/talk';
import { rowsHolding } from './testing/traces';

// The fixtures are what version 1 left in people's browsers and on their disks. Every release must
// open them as they are: when this test fails, mend the migration and leave the files alone.

interface Store {
  name: string;
  keyPath: string | string[];
  indexes: (IDBIndexParameters & { name: string; keyPath: string | string[] })[];
  rows: Record<string, unknown>[];
}

const fixture = (name: string) =>
  readFileSync(path.join(__dirname, 'testing/fixtures', name), 'utf8');

const { stores } = JSON.parse(fixture('version-1-database.json'), (_key, value) =>
  value?.$blob ? new Blob([Buffer.from(value.$blob, 'base64')], { type: value.type }) : value,
) as { stores: Store[] };

const rowsOf = (table: string) => stores.find(({ name }) => name === table)!.rows;

function createVersion1Database(extra: Record<string, object[]> = {}) {
  return new Promise<void>((resolve, reject) => {
    const opening = indexedDB.open('sammet', 1);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const row of [...rows, ...(extra[name] ?? [])]) store.add(row);
      }
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.close();
      resolve();
    };
  });
}

async function expectPhoto(id: string) {
  for (const size of ['full', 'thumbnail'] as const) {
    const [found, stored] = [
      (await call(null, 'photos.getPhoto', { photoId: id, size }))!,
      rowsOf('photos')[0]![size] as Blob,
    ];
    expect(found.type).toBe('image/png');
    expect(Buffer.from(await found.arrayBuffer())).toEqual(Buffer.from(await stored.arrayBuffer()));
  }
}

async function expectVersion1Marketplace(admin: string) {
  const damaged = jest.fn();
  const stopWatching = store.onDamage(damaged);
  const [seller, buyer] = [await signInAs('selma', PASSWORD), await signInAs('bruno', PASSWORD)];

  const { items: found } = await call(null, 'catalog.searchProducts', {
    filter: { ...NO_FILTER, searchQuery: 'valnöt' },
  });
  expect(found).toMatchObject([{ title: 'Smyckeskrin i valnöt' }]);
  expect((await call(null, 'catalog.searchProducts', { filter: NO_FILTER })).items).toEqual(found);
  const box = (await call(buyer, 'catalog.getProduct', { listingId: found[0]!.id }))!;
  expect(box).toMatchObject({ price: 24950, stock: 3, views: 1, isLiked: true, offerPrice: 20000 });
  await expectPhoto(photoId(box.images[0]!)!);

  expect((await call(buyer, 'orders.listOrders')).items).toMatchObject([
    {
      totalAmount: 49900,
      shippingAddress: { name: "Åsa O'Brien-Öberg" },
      parcels: [
        {
          status: 'delivered',
          fee: 2495,
          tracking: { carrier: 'postnord', number: 'SE123' },
          lines: [{ quantity: 2, unitPrice: 24950 }],
          review: { stars: 4, text: 'Well packed.' },
        },
      ],
    },
  ]);
  expect(
    await call(seller, 'messages.listMessages', {
      threadId: (await threadWith(seller, 'bruno'))!.id,
    }),
  ).toMatchObject([
    { listing: { id: box.id } },
    { content: 'Har du en till?' },
    { offer: { price: 20000, state: 'accepted' } },
  ]);
  expect(await call(seller, 'notifications.countUnread')).toEqual({
    messages: 2,
    notifications: 4,
  });
  expect(await call(seller, 'safety.listBlocked')).toMatchObject([{ username: 'cilla' }]);
  expect(await call(seller, 'importing.getLastImport')).toMatchObject({ count: 1 });
  expect(await call(buyer, 'catalog.listSavedSearches')).toMatchObject([
    { query: 'searchQuery=valn%C3%B6t' },
  ]);

  expect(await call(admin, 'admin.getSecurity')).toMatchObject({
    rateLimit: 77,
    sessionTimeout: 45,
  });
  expect((await call(admin, 'admin.listInbox', { tab: 'open' })).items).toMatchObject([
    { message: 'Do you ship to Åland?' },
  ]);
  expect(
    (await call(admin, 'admin.listProducts', { tab: 'reported', searchQuery: '' })).items,
  ).toMatchObject([{ id: box.id, openReports: [{ details: 'Listed twice.' }] }]);
  expect((await call(admin, 'admin.listAuditLog')).items.map(({ action }) => action)).toContain(
    'save-settings',
  );

  expect(await call(seller, 'selling.listOwnListings', {})).toMatchObject({
    total: 2,
    counts: { all: 2, available: 1 },
  });
  expect(await call(seller, 'account.getDashboard')).toEqual({
    activeListings: 1,
    totalSales: 49900,
    parcelsToShip: 0,
  });
  expect(box.seller.rating).toEqual({ average: 4, count: 1 });
  expect(await call(admin, 'admin.getAnalytics', {})).toMatchObject({ orders: 1, views: 1 });

  expect(await call(buyer, 'cart.getCart')).toMatchObject({
    itemCount: 1,
    total: 20000,
    hasChanges: false,
  });
  expect(await call(buyer, 'orders.getOrder', { orderId: await checkOut(buyer) })).toMatchObject({
    totalAmount: 20000,
  });
  expect(await stockOf(box.id)).toBe(2);

  stopWatching();
  expect(damaged).not.toHaveBeenCalled();
}

// The morning after the fixtures' own clock, while their offer still stands.
beforeEach(() => setClock('2026-12-02T08:00:00Z'));

test('a version 1 database opens with everything in it, and its members stay signed in', async () => {
  await createVersion1Database();
  const { token, accountId } = rowsOf('sessions').find(({ remembered }) => remembered)!;
  expect(await accountOf(token as string)).toMatchObject({ id: accountId });
  await expectVersion1Marketplace(await newAdminSession());
});

test('an encrypted version 1 backup restores with everything in it', async () => {
  const admin = await newAdminSession();
  const backup = new Blob([fixture('version-1.sammet')]);
  await call(admin, 'admin.restoreBackup', { file: backup, passphrase: 'version one passphrase' });
  await expectVersion1Marketplace(admin);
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
  expect(file.listings).toEqual(expect.arrayContaining(rowsOf('listings')));
  expect(Object.keys(file.sessions[0])).toEqual(['accountId', 'remembered', 'lastActiveAt']);
  const notShown = ['accounts', 'credentials', 'meta', 'searchTerms', 'settings', 'throttles'];
  expect(stores.map(({ name }) => name).filter((name) => !(name in file))).toEqual(notShown);
});
