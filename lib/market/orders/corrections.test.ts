import { newAdminSession } from '../testing/admin';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { expectFailure, signInAs } from '../testing/steps';
import { notificationsOf } from '../testing/talk';
import { buyParcel, SHIPMENT } from '../testing/traces';

let seller: string;
let buyer: string;
let parcelId: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
  parcelId = await buyParcel(buyer, await list(seller));
  await call(seller, 'orders.moveParcel', { parcelId, action: 'ship', ...SHIPMENT });
});

test('the seller can correct the tracking number until delivery, and the buyer is told', async () => {
  const correction = { parcelId, carrier: 'postnord', trackingNumber: 'SE 99' } as const;
  await expectFailure(call(buyer, 'orders.correctTracking', correction), 'not-yours');
  await call(seller, 'orders.correctTracking', correction);
  expect((await call(seller, 'orders.getSale', { parcelId }))!.tracking).toEqual({
    carrier: 'postnord',
    number: 'SE99',
  });
  expect(await notificationsOf(buyer, 'tracking-changed')).toMatchObject([{ isUnread: true }]);

  await call(buyer, 'orders.moveParcel', { parcelId, action: 'deliver' });
  await expectFailure(call(seller, 'orders.correctTracking', correction), 'parcel-moved-on');
});

test('a problem that is put on hold stays in the staff’s queue until it is settled', async () => {
  const admin = await newAdminSession();
  const isQueued = async () =>
    JSON.stringify(await call(admin, 'admin.listAllOrders', { tab: 'problems' })).includes(
      parcelId,
    );
  await call(buyer, 'orders.moveParcel', { parcelId, action: 'reportProblem', reason: 'Lost' });
  await call(admin, 'admin.setParcelStatus', {
    parcelId,
    action: 'setPending',
    reason: 'Asking DHL',
  });
  expect(await isQueued()).toBe(true);
  await call(admin, 'admin.setParcelStatus', { parcelId, action: 'setRefunded', reason: 'Lost' });
  expect(await isQueued()).toBe(false);
});
