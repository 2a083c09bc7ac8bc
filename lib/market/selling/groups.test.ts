import { toListingForm } from '@/lib/domain/selling/listing-form';
import { type VariantForm, toVariantForm } from '@/lib/domain/selling/variant-form';
import { newAdminSession, seenNow } from '../testing/admin';
import { own } from '../testing/importing';
import { call } from '../testing/market';
import { list, FORM, edit, listGroup, variant } from '../testing/selling';
import { buy, checkOut, expectFailure, newMember, setClock } from '../testing/steps';
import { idOf, notificationsOf } from '../testing/talk';

let seller: string;
let buyer: string;
/** Svart S at 250, Svart M at 200, and Vin M at 100, which is sold out. */
let ids: [small: string, medium: string, wine: string];

const search = (filter = {}) =>
  call(null, 'catalog.searchProducts', { filter: { searchQuery: 'walnut', ...filter } });
const membersOf = async (listingId: string) =>
  (await call(seller, 'selling.getOwnListing', { listingId }))!.variants;
const product = async (listingId: string) =>
  (await call(buyer, 'catalog.getProduct', { listingId }))!;

beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
  ids = (await listGroup(seller, [
    variant('M', 'Vin', { price: '100', stock: '0' }),
    variant('M', 'Svart', { sku: 'BOX-M' }),
    variant('S', 'Svart', { price: '250', stock: '4' }),
  ])) as typeof ids;
});

test('a group is one card, with the sizes and the lowest price that can be bought', async () => {
  const card = { id: ids[1], price: 20000, group: { sizes: ['S', 'M'], hasDearer: true } };
  expect(await search()).toMatchObject({ total: 1, items: [card] });
  const shelf = await call(null, 'catalog.listProducts', { sellerId: await idOf(seller) });
  expect(shelf).toMatchObject({ total: 1, items: [card] });
  expect((await call(null, 'catalog.searchProducts', {})).total).toBe(16);
  expect(await call(null, 'catalog.listCards', { listingIds: ids })).toMatchObject([card]);
  const related = await call(null, 'catalog.listRelated', { listingId: '1' });
  expect(related.filter(({ title }) => title === FORM.title)).toMatchObject([card]);
  const others = await call(null, 'catalog.listRelated', { listingId: ids[0] });
  expect(others.map(({ title }) => title)).not.toContain(FORM.title);
});

test('a filter finds the group by any one variant, and leads to it', async () => {
  expect((await search({ size: ['s'] })).items).toMatchObject([{ id: ids[0], price: 25000 }]);
  expect((await search({ size: ['S'], maxPrice: 220 })).total).toBe(0);
});

test('each variant’s page lists them all, and they share their views', async () => {
  await call(buyer, 'catalog.recordView', { listingId: ids[0] });
  await call(null, 'catalog.recordView', { listingId: ids[1] });
  expect(await product(ids[2])).toMatchObject({
    views: 2,
    variants: [
      { size: 'S', colour: 'Svart', isAvailable: true },
      { size: 'M', colour: 'Svart', isAvailable: true },
      { size: 'M', colour: 'Vin', isAvailable: false },
    ],
  });
});

test('two buyers who race for a variant’s last unit give one order, and its siblings are untouched', async () => {
  const rival = await newMember('rita');
  const before = await membersOf(ids[0]);
  for (const who of [buyer, rival]) await call(who, 'cart.addToCart', { listingId: ids[1] });
  const results = await Promise.allSettled([checkOut(buyer), checkOut(rival)]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await membersOf(ids[0])).toEqual([before[0], { ...before[1], stock: 0 }, before[2]]);
  expect((await search()).items).toMatchObject([{ id: ids[0], group: { sizes: ['S'] } }]);
});

test('size and colour follow a purchase, and the SKU is the seller’s alone', async () => {
  const orderId = await buy(buyer, ids[1]);
  const [sale] = (await call(seller, 'orders.listSales', {})).items;
  expect(sale!.lines).toMatchObject([{ size: 'M', colour: 'Svart', sku: 'BOX-M' }]);
  const seen = [
    await call(buyer, 'orders.getOrder', { orderId }),
    await product(ids[1]),
    await (await call(buyer, 'account.downloadMyData')).text(),
  ];
  expect(JSON.stringify(seen)).toContain('Svart');
  expect(JSON.stringify(seen)).not.toContain('BOX-M');
  expect((await search({ searchQuery: 'box-m' })).total).toBe(0);
  const found = await call(seller, 'selling.listOwnListings', { searchQuery: 'box-m svart' });
  expect(found.items).toMatchObject([{ id: ids[1] }]);
});

test('a shared field is edited once, and a stale grid undoes no sale', async () => {
  const original = toListingForm((await membersOf(ids[0]))[0]!);
  const own = toVariantForm(original);
  await buy(buyer, ids[0]);
  const save = (change: Partial<VariantForm>) =>
    call(seller, 'selling.saveListing', {
      form: { ...original, title: 'Walnut casket' },
      editing: { id: ids[0], original },
      variants: [
        { id: ids[0], edit: { form: { ...own, ...change }, original: own } },
        variant('XL'),
      ],
      removedIds: [ids[2]],
    });
  await expectFailure(save({ stock: '9' }), 'edit-conflict');
  await save({ price: '240' });
  expect(await membersOf(ids[0])).toMatchObject(
    [{ size: 'XL' }, { price: 24000, stock: 3 }, { sku: 'BOX-M' }].map((member) => ({
      ...member,
      title: 'Walnut casket',
    })),
  );
  expect((await search()).total).toBe(1);
});

test('no two variants are alike, and no two listings share an SKU', async () => {
  await expect(listGroup(seller, [variant('m'), variant(' M ')])).rejects.toMatchObject({
    details: { problem: 'variant-repeated' },
  });
  await expectFailure(list(seller, { sku: 'box-m' }), 'sku-taken');
  await expectFailure(
    listGroup(seller, [variant('S', '', { sku: 'X' }), variant('M', '', { sku: 'x' })]),
    'sku-taken',
  );
  await list(buyer, { sku: 'BOX-M' });
});

test.each([0, 1, 2])(
  'the group keeps its card and its views when variant %i is deleted',
  async (index) => {
    await call(buyer, 'catalog.recordView', { listingId: ids[0] });
    await call(seller, 'selling.deleteListings', { listingIds: [ids[index]!] });
    expect((await call(null, 'catalog.searchProducts', {})).total).toBe(16);
    expect((await search()).items).toMatchObject([{ views: 1 }]);
  },
);

test('a moderator sees a group once, and decides it once', async () => {
  const admin = await newAdminSession();
  const pending = async () =>
    (await call(admin, 'admin.listProducts', { searchQuery: 'walnut' })).items;
  const statuses = async () => new Set((await membersOf(ids[0])).map(({ status }) => status));
  const [listed, ...more] = await pending();
  expect([listed!.variants.length, more]).toEqual([3, []]);
  const approval = await seenNow(listed!.id);
  await call(admin, 'admin.approveListings', approval);
  expect(await statuses()).toEqual(new Set(['approved']));

  setClock(1000);
  await edit(seller, ids[0], { size: 'Ring me' });
  expect(await pending()).toHaveLength(1);
  await expectFailure(call(admin, 'admin.approveListings', approval), 'listing-changed');

  await call(buyer, 'cart.addToCart', { listingId: ids[1] });
  await call(admin, 'admin.rejectListing', { listingId: ids[0], reason: 'No.' });
  expect(await statuses()).toEqual(new Set(['rejected']));
  expect((await call(buyer, 'cart.getCart')).items).toEqual([]);
  expect(await notificationsOf(seller, 'listing-rejected')).toHaveLength(1);
});

test('a duplicate is a draft of the whole group, without its SKUs', async () => {
  const copies = await membersOf(
    await call(seller, 'selling.duplicateListing', { listingId: ids[1] }),
  );
  expect(copies).toMatchObject(
    [25000, 20000, 10000].map((price) => ({ price, status: 'draft', sku: '' })),
  );
  expect(await membersOf(ids[0])).toHaveLength(3);
});

test('holiday mode hides the goods, and brings back exactly those', async () => {
  const draftId = await call(seller, 'selling.saveListing', { form: FORM, asDraft: true });
  await call(seller, 'selling.markSold', { listingIds: [ids[0]] });
  await call(buyer, 'cart.addToCart', { listingId: ids[1] });
  const before = await own(seller);

  await call(seller, 'selling.setAway', { isAway: true });
  const newId = await list(seller);
  expect((await search()).total).toBe(0);
  await expectFailure(checkOut(buyer), 'cart-changed');

  await call(seller, 'selling.setAway', { isAway: false });
  expect((await own(seller)).filter(({ id }) => id !== newId)).toEqual(before);
  expect((await search()).total).toBe(2);
  expect(await product(draftId)).toBeNull();
  await checkOut(buyer);
});
