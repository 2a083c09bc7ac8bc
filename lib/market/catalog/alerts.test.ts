import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { setLiked } from '../likes';
import { listNotifications, markNotificationsRead } from '../notifications/notifications';
import { getOrder } from '../orders/orders';
import { moveParcel, reviewParcel } from '../orders/parcels';
import { deleteListings, markAvailable, markSold, saveListing } from '../selling/selling';
import { edit, FORM, list } from '../testing/selling';
import { buy, expectFailure, newMember } from '../testing/steps';
import { notificationsOf } from '../testing/talk';
import { countUnread } from '../unread';
import { listFavourites } from './favourites';
import { getProduct } from './product';
import { forgetSearch, listSavedSearches, saveSearch } from './saved-searches';

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([newMember('maker'), newMember('fan')]);
});

const favourites = async () => (await listFavourites(buyer, 1)).items.map(({ id }) => id);
const unread = async (token: string) => (await countUnread(token)).notifications;

test('a like counts once for each account, and feeds its favourites', async () => {
  const id = await list(seller);
  await Promise.all([setLiked(buyer, id, true), setLiked(buyer, id, true)]);
  await expectFailure(setLiked(seller, id, true), 'own-listing');
  await expectFailure(setLiked(null, id, true), 'signed-out');
  await setLiked(seller, id, false);
  expect(await getProduct(buyer, id)).toMatchObject({ likes: 1, isLiked: true });
  expect(await favourites()).toEqual([id]);

  await setLiked(buyer, id, false);
  expect(await getProduct(buyer, id)).toMatchObject({ likes: 0, isLiked: false });
  await setLiked(buyer, id, true);
  await deleteListings(seller, [id]);
  expect(await favourites()).toEqual([]);
});

test('a fan is told of a lower price, but not of a higher one or of sold goods', async () => {
  const id = await list(seller);
  await setLiked(buyer, id, true);
  for (const change of [{ price: '250' }, { title: 'Oak box' }, { price: '180' }])
    await edit(seller, id, change);
  await markSold(seller, [id]);
  await edit(seller, id, { price: '100' });
  expect(await notificationsOf(buyer, 'price-drop')).toMatchObject([
    { amount: 18000, title: 'Oak box' },
  ]);
  await markAvailable(seller, id);
  expect(await notificationsOf(buyer, 'back-in-stock')).toMatchObject([{ amount: 10000 }]);
});

test('a saved search is kept once, and tells of each listing when it first matches', async () => {
  for (const searchQuery of ['walnut', ' Walnut '])
    await saveSearch(buyer, { ...NO_FILTER, searchQuery, maxPrice: 300 });
  const searches = await listSavedSearches(buyer);
  expect(searches).toHaveLength(1);
  await forgetSearch(seller, searches[0]!.id);

  await list(buyer);
  await list(seller, { title: 'Oak box' });
  const dear = await list(seller, { price: '301' });
  const draft = await saveListing(seller, { form: FORM, asDraft: true });
  expect(await unread(buyer)).toBe(0);

  const fresh = await list(seller);
  await edit(seller, fresh, { price: '190' });
  await edit(seller, dear, { price: '300' });
  await edit(seller, draft);
  await forgetSearch(buyer, searches[0]!.id);
  await list(seller);
  const matches = await notificationsOf(buyer, 'search-match');
  expect(matches.map(({ listingId }) => listingId).sort()).toEqual([fresh, dear, draft].sort());
});

test('a saved search tells of a price cut on sold goods once they are available again', async () => {
  await saveSearch(buyer, { ...NO_FILTER, searchQuery: 'walnut', maxPrice: 150 });
  const id = await list(seller);
  await markSold(seller, [id]);
  await edit(seller, id, { price: '100' });
  expect(await unread(buyer)).toBe(0);
  await markAvailable(seller, id);
  expect(await notificationsOf(buyer, 'search-match')).toMatchObject([{ listingId: id }]);
});

test('both sides hear of every step of an order, and the badge counts the other’s', async () => {
  const { id } = (await getOrder(buyer, await buy(buyer, await list(seller))))!.parcels[0]!;
  await moveParcel(seller, id, 'ship', { carrier: 'dhl', trackingNumber: '1' });
  await moveParcel(buyer, id, 'deliver');
  await reviewParcel(buyer, id, { stars: 5, text: '' });
  const events = async (token: string) =>
    (await listNotifications(token, 1)).items.map(({ kind, status }) => status ?? kind).sort();
  expect(await events(buyer)).toEqual(['delivered', 'order-placed', 'shipped']);
  expect(await events(seller)).toEqual(['delivered', 'listed', 'review', 'sale', 'shipped']);

  const sale = (await notificationsOf(seller, 'sale'))[0]!;
  await markNotificationsRead(buyer, [sale.id]);
  expect([await unread(buyer), await unread(seller)]).toEqual([2, 3]);
  await markNotificationsRead(seller, [sale.id]);
  await markNotificationsRead(buyer, 'all');
  expect([await unread(buyer), await unread(seller)]).toEqual([0, 2]);
});
