import { auditedActions, newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { ADDRESS, buy, expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { accountOf, idOf } from '../testing/talk';

let admin: string;
let seller: string;
let buyer: string;
let listingId: string;
beforeEach(async () => {
  [admin, seller, buyer] = await Promise.all([
    newAdminSession(),
    newMember('maker'),
    newMember('collector'),
  ]);
  listingId = await list(seller, { stock: '3' });
});

test('users are found by name or e-mail, with their counts, and sorted', async () => {
  await buy(buyer, listingId);
  const find = async (searchQuery: string) =>
    (await call(admin, 'admin.listUsers', { searchQuery, sortBy: 'username' })).items;
  expect(await find(' MAKER ')).toMatchObject([{ totalListings: 1, totalPurchases: 0 }]);
  expect(await find('collector@example.com')).toMatchObject([
    { totalListings: 0, totalPurchases: 1 },
  ]);
  expect((await find('demo_')).map(({ username }) => username)).toEqual([
    'demo_buyer',
    'demo_seller',
  ]);
  expect(await find('.*zz(')).toEqual([]);
});

test('suspension ends sessions, refuses sign-in and hides listings, until activation', async () => {
  const id = await idOf(seller);
  await call(admin, 'admin.suspendUser', { accountId: id, reason: 'Counterfeits' });
  expect(await call(buyer, 'catalog.getProduct', { listingId })).toBeNull();
  await expect(call(buyer, 'cart.addToCart', { listingId })).rejects.toHaveProperty('code');
  await expectFailure(signInAs('maker', 'a wrong guess'), 'invalid-login');
  await expect(signInAs('maker', PASSWORD)).rejects.toMatchObject({
    code: 'suspended',
    details: { text: 'Counterfeits' },
  });

  await call(admin, 'admin.activateUser', { accountId: id });
  expect(await accountOf(seller)).toBeNull();
  expect(await idOf(await signInAs('maker', PASSWORD))).toBe(id);
  expect(await call(buyer, 'catalog.getProduct', { listingId })).toMatchObject({ stock: 3 });
  expect(await auditedActions(admin)).toEqual(['suspend-user', 'activate-user']);
});

test('a deleted seller leaves the buyer’s order and thread, without the name or the words', async () => {
  const id = await idOf(seller);
  await buy(buyer, listingId);
  const threadId = await call(buyer, 'messages.contactSeller', { listingId });
  await call(seller, 'messages.sendMessage', {
    threadId,
    message: 'Write to maker@example.com about the lock',
  });
  await call(admin, 'admin.deleteUser', { accountId: id });

  const { items: orders } = await call(buyer, 'orders.listOrders');
  const messages = await call(buyer, 'messages.listMessages', { threadId });
  expect(orders).toMatchObject([
    {
      totalAmount: 20_000,
      parcels: [{ seller: null, status: 'cancelled', lines: [{ title: 'Walnut keepsake box' }] }],
    },
  ]);
  expect(messages.at(-1)).toMatchObject({ content: '', isRemoved: true });
  expect(JSON.stringify([orders, messages, await call(admin, 'admin.listAuditLog')])).not.toContain(
    'maker',
  );
  expect(await call(buyer, 'catalog.getProduct', { listingId })).toBeNull();
  await expectFailure(signInAs('maker', PASSWORD), 'invalid-login');
  await expectFailure(call(admin, 'admin.deleteUser', { accountId: id }), 'gone');
  expect(await auditedActions(admin)).toEqual(['delete-user']);
});

test('a deleted buyer leaves the seller a sale that can still be sent', async () => {
  await buy(buyer, listingId);
  await call(admin, 'admin.deleteUser', { accountId: await idOf(buyer) });
  expect((await call(seller, 'orders.listSales', { tab: 'toShip' })).items).toMatchObject([
    { buyer: null, subtotal: 20_000, shipTo: { address: ADDRESS.address } },
  ]);
});
