import { auditedActions, changeSettings, newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { list, stockOf } from '../testing/selling';
import { buy, expectFailure, newMember, setClock, signInAs } from '../testing/steps';

let admin: string;
let seller: string;
let buyer: string;
beforeEach(async () => {
  // The sample orders are dated back from here, out of the way of those below.
  setClock('2026-06-01T12:00:00Z');
  [admin, seller, buyer] = await Promise.all([
    newAdminSession(),
    newMember('maker'),
    newMember('collector'),
  ]);
});

const latestParcels = async () => (await call(buyer, 'orders.listOrders')).items[0]!.parcels;

test('the analytics are the sums of the parcels sold, by month in Stockholm', async () => {
  await changeSettings(admin, { sessionTimeout: '9999999' });
  const box = await list(seller, { title: 'Box', price: '200', stock: '9' });
  const fan = await list(await signInAs('demo_seller'), {
    title: 'Fan',
    price: '1299,60',
    stock: '9',
  });
  const before = await call(admin, 'admin.getOverview');
  async function order(at: string, ids: string[], cancelled?: string) {
    setClock(at);
    await buy(buyer, ...ids);
    const parcel = (await latestParcels()).find(({ lines }) => lines[0]!.listingId === cancelled);
    if (parcel) await call(buyer, 'orders.moveParcel', { parcelId: parcel.id, action: 'cancel' });
  }

  // Midnight in Stockholm is 23:00 UTC in winter and 22:00 in summer.
  await order('2027-01-31T22:59:00Z', [box]);
  await order('2027-01-31T23:00:00Z', [box, box]);
  await order('2027-02-10T12:00:00Z', [box, fan], fan);
  await order('2027-03-15T12:00:00Z', [fan], fan);
  await order('2027-03-31T22:00:00Z', [box, fan]);
  for (let view = 0; view < 12; view++) await call(null, 'catalog.recordView', { listingId: box });

  expect(await call(admin, 'admin.getAnalytics', { period: '3-months' })).toEqual({
    orders: 3,
    revenue: 209_960,
    fees: 10_498,
    averageOrder: 69_987,
    views: 12,
    conversion: 0.25,
    months: [
      { month: '2027-02', orders: 2, revenue: 60_000, fees: 3000 },
      { month: '2027-03', orders: 0, revenue: 0, fees: 0 },
      { month: '2027-04', orders: 1, revenue: 149_960, fees: 7498 },
    ],
    topProducts: [
      { listingId: fan, title: 'Fan', units: 1, revenue: 129_960 },
      { listingId: box, title: 'Box', units: 4, revenue: 80_000 },
    ],
  });
  expect(await call(admin, 'admin.getAnalytics', { period: '30-days' })).toMatchObject({
    orders: 1,
    revenue: 149_960,
  });
  const allTime = { orders: before.orders + 4, revenue: before.revenue + 229_960 };
  expect(await call(admin, 'admin.getAnalytics', { period: 'all' })).toMatchObject(allTime);
  expect(await call(admin, 'admin.getOverview')).toMatchObject(allTime);

  setClock('2029-01-01T12:00:00Z');
  expect(await call(admin, 'admin.getAnalytics', { period: '12-months' })).toMatchObject({
    orders: 0,
    averageOrder: 0,
    conversion: null,
  });
});

test('a status needs a reason, and the stock follows it both ways', async () => {
  const id = await list(seller);
  await buy(buyer, id);
  const parcelId = (await latestParcels())[0]!.id;
  await expectFailure(
    call(admin, 'admin.setParcelStatus', { parcelId, action: 'setCancelled', reason: ' ' }),
    'invalid-input',
  );
  await expectFailure(
    call(buyer, 'orders.moveParcel', { parcelId, action: 'setRefunded', reason: 'Mine' }),
    'parcel-moved-on',
  );

  for (const [action, stock] of [
    ['setPending', 0],
    ['setCancelled', 1],
    ['setProcessing', 0],
    ['setCancelled', 1],
  ] as const) {
    await call(admin, 'admin.setParcelStatus', { parcelId, action, reason: 'Checked' });
    expect(await stockOf(id)).toBe(stock);
  }
  await expectFailure(
    call(admin, 'admin.setParcelStatus', { parcelId, action: 'setCancelled', reason: 'Again' }),
    'parcel-moved-on',
  );
  await buy(await signInAs('demo_buyer'), id);
  await expectFailure(
    call(admin, 'admin.setParcelStatus', { parcelId, action: 'setProcessing', reason: 'Undo' }),
    'listing-sold',
  );
  expect(await latestParcels()).toMatchObject([{ status: 'cancelled' }]);
  expect(await auditedActions(admin)).toEqual(Array(4).fill('set-parcel-status'));
});

test('a refund settles a reported problem, and restocks only once the goods are back', async () => {
  const id = await list(seller);
  await buy(buyer, id);
  const parcelId = (await latestParcels())[0]!.id;
  const problems = async () =>
    (await call(admin, 'admin.listAllOrders', { tab: 'problems' })).total;
  const before = await problems();
  await call(admin, 'admin.setParcelStatus', {
    parcelId,
    action: 'setShipped',
    reason: 'Sent by hand',
  });
  await call(buyer, 'orders.moveParcel', {
    parcelId,
    action: 'reportProblem',
    reason: 'Broken lock',
  });
  expect(await problems()).toBe(before + 1);

  await call(admin, 'admin.setParcelStatus', {
    parcelId,
    action: 'setRefunded',
    reason: 'Photos show it',
  });
  expect(await problems()).toBe(before);
  expect((await latestParcels())[0]!.history.at(-1)).toMatchObject({
    status: 'refunded',
    by: 'admin',
    note: 'Photos show it',
  });
  expect(await stockOf(id)).toBe(0);
  await call(admin, 'admin.setParcelStatus', {
    parcelId,
    action: 'setReturned',
    reason: 'It came back',
  });
  expect(await stockOf(id)).toBe(1);
});
