import type { ProductTab } from '@/lib/domain/admin/moderation';
import { auditedActions, newAdminSession, seenNow } from '../testing/admin';
import { call } from '../testing/market';
import { edit, list } from '../testing/selling';
import { expectFailure, setClock, signInAs } from '../testing/steps';
import { idOf, notificationsOf } from '../testing/talk';

let admin: string;
let seller: string;
let buyer: string;
let id: string;
beforeEach(async () => {
  [admin, seller, buyer] = await Promise.all([
    newAdminSession(),
    signInAs('demo_seller'),
    signInAs('demo_buyer'),
  ]);
  id = await list(seller);
});

const inTab = (tab: ProductTab) =>
  call(admin, 'admin.listProducts', { tab, searchQuery: 'walnut keepsake' });

test('many are approved at once, or none, and an edit returns one to Pending', async () => {
  const other = await list(seller);
  const { counts } = await inTab('pending');
  await expectFailure(
    call(admin, 'admin.approveListings', {
      seen: [...(await seenNow(id)).seen, { id: 'no-such-listing', updatedAt: '' }],
    }),
    'gone',
  );
  expect((await inTab('pending')).total).toBe(2);

  await call(admin, 'admin.approveListings', await seenNow(id, other));
  expect(await inTab('approved')).toMatchObject({
    total: 2,
    counts: { pending: counts.pending - 2, approved: counts.approved + 2 },
  });
  await edit(seller, id, { price: '250', brand: 'Ek' });
  expect((await inTab('pending')).items).toMatchObject([{ id }]);
  expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toMatchObject({
    price: 25_000,
  });
  expect(await auditedActions(admin)).toEqual(['approve-listing']);
});

test('a rejected listing leaves shop and carts, and stays down until it is approved', async () => {
  await call(buyer, 'cart.addToCart', { listingId: id });
  await call(null, 'cart.addToCart', { listingId: id });
  const reportId = await call(buyer, 'safety.fileReport', {
    kind: 'listing',
    targetId: id,
    reason: 'fraud',
    details: 'Plastic',
  });
  expect((await inTab('reported')).items).toMatchObject([
    { openReports: [{ details: 'Plastic' }] },
  ]);
  await expectFailure(
    call(admin, 'admin.rejectListing', { listingId: id, reason: '  ' }),
    'invalid-input',
  );
  await call(admin, 'admin.rejectListing', { listingId: id, reason: 'Not walnut' });

  expect((await call(buyer, 'cart.getCart')).items).toEqual([]);
  expect((await call(null, 'cart.getCart')).items).toEqual([]);
  expect(await call(seller, 'selling.getOwnListing', { listingId: id })).toMatchObject({
    rejectionReason: 'Not walnut',
  });
  expect(await notificationsOf(seller, 'listing-rejected')).toHaveLength(1);
  expect(await notificationsOf(buyer, 'report-upheld')).toMatchObject([{ reportId }]);
  expect((await inTab('reported')).items).toEqual([]);

  for (const price of ['150', '140']) {
    await edit(seller, id, { price });
    expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toBeNull();
    expect((await inTab('pending')).items).toMatchObject([{ status: 'resubmitted' }]);
  }
  await call(admin, 'admin.approveListings', await seenNow(id));
  expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toMatchObject({
    price: 14_000,
  });
  expect(await notificationsOf(seller, 'listing-approved')).toHaveLength(1);
  expect(await auditedActions(admin)).toEqual(['reject-listing', 'approve-listing']);
});

test('an approval names the version that was seen', async () => {
  const seen = await seenNow(id);
  setClock(1000);
  await edit(seller, id, { description: 'Now with a phone number, 070-123 45 67.' });
  await expectFailure(call(admin, 'admin.approveListings', seen), 'listing-changed');
  expect((await inTab('pending')).items).toMatchObject([{ id }]);
});

test('each rejection keeps its own reason, for the seller and in the audit log', async () => {
  for (const reason of ['First', 'Second']) {
    setClock(1000);
    await edit(seller, id, { brand: reason });
    await call(admin, 'admin.rejectListing', { listingId: id, reason });
  }
  await expectFailure(
    call(admin, 'admin.rejectListing', { listingId: id, reason: 'Third' }),
    'case-settled',
  );
  await call(admin, 'admin.approveListings', await seenNow(id));
  const reasons = [{ reason: 'Second' }, { reason: 'First' }];
  expect(await notificationsOf(seller, 'listing-rejected')).toMatchObject(reasons);
  expect((await call(admin, 'admin.listAuditLog')).items.slice(1, 3)).toMatchObject(reasons);
});

test('a suspension shows, and neither an approval nor a second ban changes it', async () => {
  const accountId = await idOf(seller);
  await call(admin, 'admin.rejectListing', { listingId: id, reason: 'Not walnut' });
  await call(admin, 'admin.suspendUser', { accountId, reason: 'Fraud' });
  await call(admin, 'admin.suspendUser', { accountId, reason: '' });
  await call(admin, 'admin.approveListings', await seenNow(id));
  expect((await inTab('approved')).items).toMatchObject([{ seller: { isSuspended: true } }]);
  await expect(signInAs('demo_seller')).rejects.toMatchObject({ details: { text: 'Fraud' } });

  await call(admin, 'admin.activateUser', { accountId });
  expect(await notificationsOf(await signInAs('demo_seller'), 'listing-approved')).toEqual([]);
});
