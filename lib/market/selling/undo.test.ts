import { type PictureRef, photoId } from '@/lib/domain/photos/picture';
import { DAY } from '@/lib/domain/time';
import { seenNow, newAdminSession } from '../testing/admin';
import { boxes, bring, own, upload } from '../testing/importing';
import { call } from '../testing/market';
import { letPass } from '../testing/money';
import { edit, list, FORM, listGroup, variant } from '../testing/selling';
import { PASSWORD, buy, newMember, setClock } from '../testing/steps';
import { rowsHolding } from '../testing/traces';

let seller: string;
let buyer: string;

const latest = async () => (await call(seller, 'selling.listBatches', { of: 'bulk-actions' }))[0];
const undo = async () => call(seller, 'selling.undoBatch', { batchId: (await latest())!.id });
const everything = async (searchQuery = '') => ({
  listingIds: await call(seller, 'selling.listOwnListingIds', { searchQuery }),
  canBeUndone: true,
});

beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
});

test('all that match can be chosen, on every page', async () => {
  await bring(seller, boxes(...Array.from({ length: 25 }, (_, index) => `Q-${index}`), 'other'));
  expect(await call(seller, 'selling.markSold', await everything('q-'))).toBe(25);
  expect((await call(seller, 'selling.listOwnListings', {})).counts).toMatchObject({
    available: 1,
    sold: 25,
  });
  await undo();
  expect((await call(seller, 'selling.listOwnListings', {})).counts.available).toBe(26);
});

test('an undone price leaves a sale since then as it is', async () => {
  const id = await list(seller, { stock: '3' });
  const [before] = await own(seller);
  setClock(1000);
  await call(seller, 'selling.changePrices', { ...(await everything()), kind: 'set', price: '2' });
  await buy(buyer, id);
  expect(await undo()).toEqual({ undone: 1, kept: 0 });
  expect(await own(seller)).toEqual([{ ...before, stock: 2 }]);
  expect(await latest()).toBeUndefined();
});

test('an undo does not lift a moderator’s decision', async () => {
  const listingId = await list(seller);
  await call(seller, 'selling.changePrices', { ...(await everything()), kind: 'set', price: '2' });
  await call(await newAdminSession(), 'admin.rejectListing', { listingId, reason: 'No.' });
  expect(await undo()).toEqual({ undone: 0, kept: 1 });
  expect(await own(seller)).toMatchObject([{ status: 'rejected' }]);
});

test('a deleted listing that has been listed anew comes back as a draft', async () => {
  await list(seller, { sku: 'A' });
  await call(seller, 'selling.deleteListings', await everything());
  await list(seller, { sku: 'A' });
  await undo();
  expect(await own(seller)).toMatchObject([
    { sku: '', status: 'draft' },
    { sku: 'A', status: 'pending' },
  ]);
});

describe('a deleted variant', () => {
  let admin: string;
  let small: string;
  let medium: string;

  const remove = () =>
    call(seller, 'selling.deleteListings', { listingIds: [medium], canBeUndone: true });
  const reject = () => call(admin, 'admin.rejectListing', { listingId: small, reason: 'No.' });
  const restored = async () => (
    await undo(),
    call(seller, 'selling.getOwnListing', { listingId: medium })
  );

  beforeEach(async () => {
    admin = await newAdminSession();
    [small = '', medium = ''] = await listGroup(seller, [variant('S'), variant('M')]);
  });

  test('sends its group back to review if that was approved without it', async () => {
    await remove();
    await call(admin, 'admin.approveListings', await seenNow(small));
    expect((await restored())!.variants).toMatchObject([
      { status: 'pending' },
      { status: 'pending' },
    ]);
  });

  test('that was rejected stays so, apart from its approved group', async () => {
    await reject();
    await remove();
    await call(admin, 'admin.approveListings', await seenNow(small));
    expect(await restored()).toMatchObject({ status: 'rejected', group: '' });
  });

  test('shares a rejection of its group, even if the rest has gone', async () => {
    await remove();
    await reject();
    await call(seller, 'selling.deleteListings', { listingIds: [small] });
    expect(await restored()).toMatchObject({ status: 'rejected' });
  });

  test('whose place has been taken comes back as a draft by itself', async () => {
    await remove();
    await edit(seller, small, { size: 'M' });
    expect(await restored()).toMatchObject({ status: 'draft', group: '' });
  });
});

describe('deleted listings', () => {
  let photo: PictureRef;

  beforeEach(async () => {
    photo = await upload(seller);
    const [listingId = ''] = await listGroup(seller, [variant('S'), variant('M')], {
      images: [photo],
    });
    await call(buyer, 'catalog.setLiked', { listingId, isLiked: true });
    await call(buyer, 'catalog.recordView', { listingId });
  });

  test('come back with their group, photos, likes and views', async () => {
    const before = await own(seller);
    await call(seller, 'selling.deleteListings', await everything());
    expect((await call(buyer, 'catalog.listFavourites', {})).total).toBe(0);
    await undo();
    expect(await own(seller)).toEqual(before);
    expect(
      await call(null, 'photos.getPhoto', { photoId: photoId(photo)!, size: 'full' }),
    ).not.toBeNull();
  });

  test.each([
    ['after a day', () => letPass(DAY)],
    [
      'on request',
      async () => call(seller, 'selling.forgetBatch', { batchId: (await latest())!.id }),
    ],
    [
      'with the account',
      () => call(seller, 'account.deleteAccount', { currentPassword: PASSWORD }),
    ],
  ])('are erased %s', async (_, erase) => {
    const { listingIds } = await everything();
    await call(seller, 'selling.deleteListings', { listingIds, canBeUndone: true });
    await erase();
    const left = await rowsHolding(FORM.title, photoId(photo)!, ...listingIds);
    expect(left.filter(({ table }) => !['notifications', 'dailyViews'].includes(table))).toEqual(
      [],
    );
  });
});
