import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { photoId } from '@/lib/domain/photos/picture';
import { importsOf } from './importing';
import { call, store } from './market';
import { jsonFixture, type ObjectStore } from './released';
import { stockOf } from './selling';
import { checkOut, PASSWORD, setClock, signInAs } from './steps';
import { threadWith } from './talk';

export const stores: ObjectStore[] = jsonFixture('version-1-database.json').stores;

export const rowsOf = (table: string) => stores.find(({ name }) => name === table)!.rows;

async function expectPhoto(id: string) {
  for (const size of ['full', 'thumbnail'] as const) {
    const [found, stored] = [
      (await call(null, 'photos.getPhoto', { photoId: id, size }))!.file,
      rowsOf('photos')[0]![size] as Blob,
    ];
    expect(found.type).toBe('image/png');
    expect(Buffer.from(await found.arrayBuffer())).toEqual(Buffer.from(await stored.arrayBuffer()));
  }
}

export async function expectVersion1Marketplace(admin: string) {
  const damaged = jest.fn();
  const stopWatching = store.onDamage(damaged);
  const [seller, buyer] = [await signInAs('selma', PASSWORD), await signInAs('bruno', PASSWORD)];

  const { items: found } = await call(null, 'catalog.searchProducts', {
    filter: { ...NO_FILTER, searchQuery: 'valnöt' },
  });
  expect(found).toMatchObject([{ title: 'Smyckeskrin i valnöt' }]);
  expect((await call(null, 'catalog.searchProducts', { filter: NO_FILTER })).items).toEqual(found);
  const bySeller = await call(null, 'catalog.searchProducts', { filter: { searchQuery: 'selma' } });
  expect(bySeller.items).toEqual(found);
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
  expect(await importsOf(seller)).toMatchObject([{ count: 1 }]);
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
  // The order has entries in the ledger, on test cards, and no deadline.
  expect(await call(seller, 'payments.getPayouts')).toMatchObject({ held: 47405, due: 0, paid: 0 });
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ fees: 2495, atProvider: 49900 });
  expect((await call(seller, 'orders.listSales')).items).toMatchObject([
    { provider: 'test-cards', deadline: null },
  ]);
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
