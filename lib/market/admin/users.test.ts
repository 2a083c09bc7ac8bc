import { addToCart } from '../cart/cart';
import { getProduct } from '../catalog/product';
import { contactSeller, sendMessage } from '../messages/messaging';
import { listMessages } from '../messages/threads';
import { listOrders } from '../orders/orders';
import { listSales } from '../orders/sales';
import { getAccount } from '../session/session';
import { auditedActions, newAdminSession } from '../testing/admin';
import { list } from '../testing/selling';
import { ADDRESS, buy, expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { idOf } from '../testing/talk';
import { listAuditLog } from './overview';
import { activateUser, deleteUser, listUsers, suspendUser } from './users';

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
    (await listUsers(admin, { searchQuery, sortBy: 'username' }, 1)).items;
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
  await suspendUser(admin, id, 'Counterfeits');
  expect(await getProduct(buyer, listingId)).toBeNull();
  await expect(addToCart(buyer, listingId)).rejects.toHaveProperty('code');
  await expectFailure(signInAs('maker', 'a wrong guess'), 'invalid-login');
  await expect(signInAs('maker', PASSWORD)).rejects.toMatchObject({
    code: 'suspended',
    details: { text: 'Counterfeits' },
  });

  await activateUser(admin, id);
  expect(await getAccount(seller)).toBeNull();
  expect(await idOf(await signInAs('maker', PASSWORD))).toBe(id);
  expect(await getProduct(buyer, listingId)).toMatchObject({ stock: 3 });
  expect(await auditedActions(admin)).toEqual(['suspend-user', 'activate-user']);
});

test('a deleted seller leaves the buyer’s order and thread whole, without the name', async () => {
  const id = await idOf(seller);
  await buy(buyer, listingId);
  const threadId = await contactSeller(buyer, listingId);
  await sendMessage(seller, threadId, 'Write to maker@example.com about the lock');
  await deleteUser(admin, id);

  const { items: orders } = await listOrders(buyer, 1);
  const messages = await listMessages(buyer, threadId, 1);
  expect(orders).toMatchObject([
    {
      totalAmount: 20_000,
      parcels: [{ seller: null, status: 'cancelled', lines: [{ title: 'Walnut keepsake box' }] }],
    },
  ]);
  expect(messages.at(-1)!.content).toContain('about the lock');
  expect(JSON.stringify([orders, messages, await listAuditLog(admin, 1)])).not.toContain('maker');
  expect(await getProduct(buyer, listingId)).toBeNull();
  await expectFailure(signInAs('maker', PASSWORD), 'invalid-login');
  await expectFailure(deleteUser(admin, id), 'gone');
  expect(await auditedActions(admin)).toEqual(['delete-user']);
});

test('a deleted buyer leaves the seller a sale that can still be sent', async () => {
  await buy(buyer, listingId);
  await deleteUser(admin, await idOf(buyer));
  expect((await listSales(seller, 'toShip', 1)).items).toMatchObject([
    { buyer: null, subtotal: 20_000, shipTo: { address: ADDRESS.address } },
  ]);
});
