import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { call } from '../testing/market';
import { edit, FORM, list } from '../testing/selling';
import { buy, expectFailure, newMember } from '../testing/steps';
import { notificationsOf } from '../testing/talk';

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([newMember('maker'), newMember('fan')]);
});

const favourites = async () =>
  (await call(buyer, 'catalog.listFavourites')).items.map(({ id }) => id);
const unread = async (token: string) =>
  (await call(token, 'notifications.countUnread')).notifications;

test('a like counts once for each account, and feeds its favourites', async () => {
  const id = await list(seller);
  await Promise.all([
    call(buyer, 'catalog.setLiked', { listingId: id, isLiked: true }),
    call(buyer, 'catalog.setLiked', { listingId: id, isLiked: true }),
  ]);
  await expectFailure(
    call(seller, 'catalog.setLiked', { listingId: id, isLiked: true }),
    'own-listing',
  );
  await expectFailure(
    call(null, 'catalog.setLiked', { listingId: id, isLiked: true }),
    'signed-out',
  );
  await call(seller, 'catalog.setLiked', { listingId: id, isLiked: false });
  expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toMatchObject({
    likes: 1,
    isLiked: true,
  });
  expect(await favourites()).toEqual([id]);

  const grid = { listingIds: ['unknown', id] };
  expect(await call(buyer, 'catalog.listLiked', grid)).toEqual([id]);
  expect(await call(seller, 'catalog.listLiked', grid)).toEqual([]);

  await call(buyer, 'catalog.setLiked', { listingId: id, isLiked: false });
  expect(await call(buyer, 'catalog.listLiked', grid)).toEqual([]);
  expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toMatchObject({
    likes: 0,
    isLiked: false,
  });
  await call(buyer, 'catalog.setLiked', { listingId: id, isLiked: true });
  await call(seller, 'selling.deleteListings', { listingIds: [id] });
  expect(await favourites()).toEqual([]);
});

test('a fan is told of a lower price, but not of a higher one or of sold goods', async () => {
  const id = await list(seller);
  await call(buyer, 'catalog.setLiked', { listingId: id, isLiked: true });
  for (const change of [{ price: '250' }, { title: 'Oak box' }, { price: '180' }])
    await edit(seller, id, change);
  await call(seller, 'selling.markSold', { listingIds: [id] });
  await edit(seller, id, { price: '100' });
  expect(await notificationsOf(buyer, 'price-drop')).toMatchObject([
    { amount: 18000, title: 'Oak box' },
  ]);
  await call(seller, 'selling.markAvailable', { listingId: id });
  expect(await notificationsOf(buyer, 'back-in-stock')).toMatchObject([{ amount: 10000 }]);
});

test('a saved search is kept once, and tells of each listing when it first matches', async () => {
  for (const searchQuery of ['walnut', ' Walnut '])
    await call(buyer, 'catalog.saveSearch', {
      filter: { ...NO_FILTER, searchQuery, maxPrice: 300 },
    });
  const searches = await call(buyer, 'catalog.listSavedSearches');
  expect(searches).toHaveLength(1);
  await call(seller, 'catalog.forgetSearch', { searchId: searches[0]!.id });

  await list(buyer);
  await list(seller, { title: 'Oak box' });
  const dear = await list(seller, { price: '301' });
  const draft = await call(seller, 'selling.saveListing', { form: FORM, asDraft: true });
  expect(await unread(buyer)).toBe(0);

  const fresh = await list(seller);
  await edit(seller, fresh, { price: '190' });
  await edit(seller, dear, { price: '300' });
  await edit(seller, draft);
  await call(buyer, 'catalog.forgetSearch', { searchId: searches[0]!.id });
  await list(seller);
  const matches = await notificationsOf(buyer, 'search-match');
  expect(matches.map(({ listingId }) => listingId).sort()).toEqual([fresh, dear, draft].sort());
});

test('a saved search tells of a price cut on sold goods once they are available again', async () => {
  await call(buyer, 'catalog.saveSearch', {
    filter: { ...NO_FILTER, searchQuery: 'walnut', maxPrice: 150 },
  });
  const id = await list(seller);
  await call(seller, 'selling.markSold', { listingIds: [id] });
  await edit(seller, id, { price: '100' });
  expect(await unread(buyer)).toBe(0);
  await call(seller, 'selling.markAvailable', { listingId: id });
  expect(await notificationsOf(buyer, 'search-match')).toMatchObject([{ listingId: id }]);
});

test('both sides hear of every step of an order, and the badge counts the other’s', async () => {
  const { id } = (await call(buyer, 'orders.getOrder', {
    orderId: await buy(buyer, await list(seller)),
  }))!.parcels[0]!;
  await call(seller, 'orders.moveParcel', {
    parcelId: id,
    action: 'ship',
    carrier: 'dhl',
    trackingNumber: '1',
  });
  await call(buyer, 'orders.moveParcel', { parcelId: id, action: 'deliver' });
  await call(buyer, 'orders.reviewParcel', { parcelId: id, stars: 5, text: '' });
  const events = async (token: string) =>
    (await call(token, 'notifications.listNotifications')).items
      .map(({ kind, status }) => status ?? kind)
      .sort();
  expect(await events(buyer)).toEqual(['delivered', 'order-placed', 'shipped']);
  expect(await events(seller)).toEqual(['delivered', 'listed', 'review', 'sale', 'shipped']);

  const sale = (await notificationsOf(seller, 'sale'))[0]!;
  await call(buyer, 'notifications.markNotificationsRead', { ids: [sale.id] });
  expect([await unread(buyer), await unread(seller)]).toEqual([2, 3]);
  await call(seller, 'notifications.markNotificationsRead', { ids: [sale.id] });
  await call(buyer, 'notifications.markNotificationsRead', { ids: 'all' });
  expect([await unread(buyer), await unread(seller)]).toEqual([0, 2]);
});
