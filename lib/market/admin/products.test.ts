import type { ProductTab } from '@/lib/domain/admin/moderation';
import { auditedActions, newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { edit, list } from '../testing/selling';
import { expectFailure, signInAs } from '../testing/steps';
import { notificationsOf } from '../testing/talk';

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
    call(admin, 'admin.approveListings', { listingIds: [id, 'no-such-listing'] }),
    'gone',
  );
  expect((await inTab('pending')).total).toBe(2);

  await call(admin, 'admin.approveListings', { listingIds: [id, other] });
  expect(await inTab('approved')).toMatchObject({
    total: 2,
    counts: { pending: counts.pending - 2, approved: counts.approved + 2 },
  });
  await edit(seller, id, { price: '250' });
  expect((await inTab('pending')).items).toMatchObject([{ id }]);
  expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toMatchObject({
    price: 25_000,
  });
  expect(await auditedActions(admin)).toEqual(['approve-listing', 'approve-listing']);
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
  await call(admin, 'admin.approveListings', { listingIds: [id] });
  expect(await call(buyer, 'catalog.getProduct', { listingId: id })).toMatchObject({
    price: 14_000,
  });
  expect(await notificationsOf(seller, 'listing-approved')).toHaveLength(1);
  expect(await auditedActions(admin)).toEqual(['reject-listing', 'approve-listing']);
});
