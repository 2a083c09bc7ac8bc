import { recordView } from '../catalog/product';
import { listOrders } from '../orders/orders';
import { moveParcel } from '../orders/parcels';
import { auditedActions, changeSettings, newAdminSession } from '../testing/admin';
import { list, stockOf } from '../testing/selling';
import { buy, expectFailure, newMember, setClock, signInAs } from '../testing/steps';
import { getAnalytics, listAllOrders, setParcelStatus } from './orders';
import { getOverview } from './overview';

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

const latestParcels = async () => (await listOrders(buyer, 1)).items[0]!.parcels;

test('the analytics are the sums of the parcels sold, by month in Stockholm', async () => {
  await changeSettings(admin, { sessionTimeout: '9999999' });
  const box = await list(seller, { title: 'Box', price: '200', stock: '9' });
  const fan = await list(await signInAs('demo_seller'), {
    title: 'Fan',
    price: '1299,60',
    stock: '9',
  });
  const before = await getOverview(admin);
  async function order(at: string, ids: string[], cancelled?: string) {
    setClock(at);
    await buy(buyer, ...ids);
    const parcel = (await latestParcels()).find(({ lines }) => lines[0]!.listingId === cancelled);
    if (parcel) await moveParcel(buyer, parcel.id, 'cancel');
  }

  // Midnight in Stockholm is 23:00 UTC in winter and 22:00 in summer.
  await order('2027-01-31T22:59:00Z', [box]);
  await order('2027-01-31T23:00:00Z', [box, box]);
  await order('2027-02-10T12:00:00Z', [box, fan], fan);
  await order('2027-03-15T12:00:00Z', [fan], fan);
  await order('2027-03-31T22:00:00Z', [box, fan]);
  for (let view = 0; view < 12; view++) await recordView(null, box);

  expect(await getAnalytics(admin, '3-months')).toEqual({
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
  expect(await getAnalytics(admin, '30-days')).toMatchObject({ orders: 1, revenue: 149_960 });
  const allTime = { orders: before.orders + 4, revenue: before.revenue + 229_960 };
  expect(await getAnalytics(admin, 'all')).toMatchObject(allTime);
  expect(await getOverview(admin)).toMatchObject(allTime);

  setClock('2029-01-01T12:00:00Z');
  expect(await getAnalytics(admin, '12-months')).toMatchObject({
    orders: 0,
    averageOrder: 0,
    conversion: null,
  });
});

test('a status needs a reason, and the stock follows it both ways', async () => {
  const id = await list(seller);
  await buy(buyer, id);
  const parcelId = (await latestParcels())[0]!.id;
  await expectFailure(setParcelStatus(admin, parcelId, 'setCancelled', ' '), 'invalid-input');
  await expectFailure(
    moveParcel(buyer, parcelId, 'setRefunded', { reason: 'Mine' }),
    'parcel-moved-on',
  );

  for (const [action, stock] of [
    ['setPending', 0],
    ['setCancelled', 1],
    ['setProcessing', 0],
    ['setCancelled', 1],
  ] as const) {
    await setParcelStatus(admin, parcelId, action, 'Checked');
    expect(await stockOf(id)).toBe(stock);
  }
  await expectFailure(setParcelStatus(admin, parcelId, 'setCancelled', 'Again'), 'parcel-moved-on');
  await buy(await signInAs('demo_buyer'), id);
  await expectFailure(setParcelStatus(admin, parcelId, 'setProcessing', 'Undo'), 'listing-sold');
  expect(await latestParcels()).toMatchObject([{ status: 'cancelled' }]);
  expect(await auditedActions(admin)).toEqual(Array(4).fill('set-parcel-status'));
});

test('a refund settles a reported problem, and restocks only once the goods are back', async () => {
  const id = await list(seller);
  await buy(buyer, id);
  const parcelId = (await latestParcels())[0]!.id;
  const problems = async () => (await listAllOrders(admin, 'problems', 1)).total;
  const before = await problems();
  await setParcelStatus(admin, parcelId, 'setShipped', 'Sent by hand');
  await moveParcel(buyer, parcelId, 'reportProblem', { reason: 'Broken lock' });
  expect(await problems()).toBe(before + 1);

  await setParcelStatus(admin, parcelId, 'setRefunded', 'Photos show it');
  expect(await problems()).toBe(before);
  expect((await latestParcels())[0]!.history.at(-1)).toMatchObject({
    status: 'refunded',
    by: 'admin',
    note: 'Photos show it',
  });
  expect(await stockOf(id)).toBe(0);
  await setParcelStatus(admin, parcelId, 'setReturned', 'It came back');
  expect(await stockOf(id)).toBe(1);
});
