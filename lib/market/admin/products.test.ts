import type { ProductTab } from '@/lib/domain/admin/moderation';
import { addToCart } from '../cart/cart';
import { getCart } from '../cart/cart-lines';
import { getProduct } from '../catalog/product';
import { getOwnListing } from '../listing-editor';
import { fileReport } from '../safety/reports';
import { auditedActions, newAdminSession } from '../testing/admin';
import { edit, list } from '../testing/selling';
import { expectFailure, signInAs } from '../testing/steps';
import { notificationsOf } from '../testing/talk';
import { approveListings, listProducts, rejectListing } from './products';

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

const inTab = (tab: ProductTab) => listProducts(admin, { tab, searchQuery: 'walnut keepsake' }, 1);

test('many are approved at once, or none, and an edit returns one to Pending', async () => {
  const other = await list(seller);
  const { counts } = await inTab('pending');
  await expectFailure(approveListings(admin, [id, 'no-such-listing']), 'gone');
  expect((await inTab('pending')).total).toBe(2);

  await approveListings(admin, [id, other]);
  expect(await inTab('approved')).toMatchObject({
    total: 2,
    counts: { pending: counts.pending - 2, approved: counts.approved + 2 },
  });
  await edit(seller, id, { price: '250' });
  expect((await inTab('pending')).items).toMatchObject([{ id }]);
  expect(await getProduct(buyer, id)).toMatchObject({ price: 25_000 });
  expect(await auditedActions(admin)).toEqual(['approve-listing', 'approve-listing']);
});

test('a rejected listing leaves shop and carts, and stays down until it is approved', async () => {
  await addToCart(buyer, id);
  await addToCart(null, id);
  const reportId = await fileReport(
    buyer,
    { kind: 'listing', targetId: id },
    { reason: 'fraud', details: 'Plastic' },
  );
  expect((await inTab('reported')).items).toMatchObject([
    { openReports: [{ details: 'Plastic' }] },
  ]);
  await expectFailure(rejectListing(admin, id, '  '), 'invalid-input');
  await rejectListing(admin, id, 'Not walnut');

  expect((await getCart(buyer)).items).toEqual([]);
  expect((await getCart(null)).items).toEqual([]);
  expect(await getOwnListing(seller, id)).toMatchObject({ rejectionReason: 'Not walnut' });
  expect(await notificationsOf(seller, 'listing-rejected')).toHaveLength(1);
  expect(await notificationsOf(buyer, 'report-upheld')).toMatchObject([{ reportId }]);
  expect((await inTab('reported')).items).toEqual([]);

  for (const price of ['150', '140']) {
    await edit(seller, id, { price });
    expect(await getProduct(buyer, id)).toBeNull();
    expect((await inTab('pending')).items).toMatchObject([{ status: 'resubmitted' }]);
  }
  await approveListings(admin, [id]);
  expect(await getProduct(buyer, id)).toMatchObject({ price: 14_000 });
  expect(await notificationsOf(seller, 'listing-approved')).toHaveLength(1);
  expect(await auditedActions(admin)).toEqual(['reject-listing', 'approve-listing']);
});
