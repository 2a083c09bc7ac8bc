import { addTime, DAY, HOUR, MINUTE, now } from '@/lib/domain/time';
import { changeSettings, newAdminSession } from '../testing/admin';
import { call, dump, runJobs } from '../testing/market';
import { finish, letPass, move, noticesOf, saleOf } from '../testing/money';
import { list, stockOf } from '../testing/selling';
import { becomeBusiness, newMember, setClock } from '../testing/steps';
import { buyParcel } from '../testing/traces';

let seller: string;
let buyer: string;

beforeEach(async () => {
  setClock('2027-03-01T12:00:00Z');
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
});

const statusOf = async (parcelId: string) => (await saleOf(seller, parcelId)).status;

async function shipped() {
  const parcelId = await buyParcel(buyer, await list(seller));
  await move(seller, parcelId, 'ship');
  return parcelId;
}

async function expectToCompleteIn(parcelId: string, time: number) {
  expect((await saleOf(seller, parcelId)).deadline).toEqual({
    kind: 'complete',
    at: addTime(now(), time),
  });
  await letPass(time - MINUTE);
  expect(await statusOf(parcelId)).not.toBe('completed');
  expect((await noticesOf(buyer)).filter((kind) => kind === 'complete-reminder')).toHaveLength(1);
  await letPass(MINUTE);
  expect(await saleOf(seller, parcelId)).toMatchObject({
    status: 'completed',
    share: { held: 0, due: 0, paid: 19000 },
  });
}

test('what is unshipped after 7 days is cancelled and refunded, after one reminder', async () => {
  const listingId = await list(seller);
  const parcelId = await buyParcel(buyer, listingId);
  await letPass(5 * DAY - MINUTE);
  expect(await noticesOf(seller)).not.toContain('ship-reminder');
  await letPass(MINUTE);
  await letPass(2 * DAY - MINUTE);
  expect((await noticesOf(seller)).filter((kind) => kind === 'ship-reminder')).toHaveLength(1);
  expect(await statusOf(parcelId)).toBe('processing');

  await letPass(MINUTE);
  const sale = await saleOf(seller, parcelId);
  expect(sale).toMatchObject({
    status: 'cancelled',
    money: { refunded: 20000, fee: 0, proceeds: 0 },
  });
  expect(sale.history.at(-1)!.by).toBe('deadline');
  expect(await noticesOf(buyer)).toContain('refund-sent');
  expect(await stockOf(listingId)).toBe(1);
});

test('a parcel completes 3 days after the buyer confirms delivery', async () => {
  const parcelId = await shipped();
  await letPass(2 * DAY);
  await move(buyer, parcelId, 'deliver');
  await expectToCompleteIn(parcelId, 3 * DAY);
});

test('or 14 days after shipping, whatever the seller says', async () => {
  const parcelId = await shipped();
  await letPass(DAY);
  await move(seller, parcelId, 'deliver');
  await expectToCompleteIn(parcelId, 13 * DAY);
});

test('a reported problem stops the clock, and it starts afresh when the staff have decided', async () => {
  const parcelId = await shipped();
  await move(buyer, parcelId, 'reportProblem');
  await letPass(60 * DAY);
  expect(await saleOf(seller, parcelId)).toMatchObject({
    status: 'disputed',
    deadline: null,
    share: { held: 19000 },
  });
  await call(await newAdminSession(), 'admin.setParcelStatus', {
    parcelId,
    action: 'setDelivered',
    reason: 'It came.',
  });
  await expectToCompleteIn(parcelId, 3 * DAY);
});

test('a business’s share is held until the right of withdrawal has run out', async () => {
  await becomeBusiness(seller);
  const parcelId = await buyParcel(buyer, await list(seller));
  await finish(seller, buyer, parcelId);
  // The end of 15 March in Stockholm.
  const at = '2027-03-15T23:00:00.000Z';
  expect(await saleOf(seller, parcelId)).toMatchObject({
    deadline: { kind: 'release', at },
    share: { held: 19000 },
  });
  await letPass(Date.parse(at) - Date.now() - 1);
  expect((await call(buyer, 'orders.listOrders')).items[0]!.parcels[0]!.actions).toContain(
    'withdraw',
  );
  expect((await saleOf(seller, parcelId)).share!.paid).toBe(0);
  await letPass(1);
  expect((await call(buyer, 'orders.listOrders')).items[0]!.parcels[0]!.actions).toEqual([]);
  expect((await saleOf(seller, parcelId)).share).toEqual({ held: 0, due: 0, paid: 19000 });
});

test('silence counts as delivery on the 14th day, also when it is noticed weeks later', async () => {
  await becomeBusiness(seller);
  const parcelId = await shipped();
  await move(seller, parcelId, 'deliver');
  await letPass(20 * DAY);
  // Delivered on 15 March. The 29th is Easter Monday, and summer time has begun.
  const sale = await saleOf(seller, parcelId);
  expect(sale.history.at(-1)).toMatchObject({
    status: 'completed',
    at: '2027-03-15T12:00:00.000Z',
  });
  expect(sale.deadline).toEqual({ kind: 'release', at: '2027-03-30T22:00:00.000Z' });
});

test('a withdrawal holds the money until the goods are back, and then refunds it', async () => {
  await becomeBusiness(seller);
  const parcelId = await buyParcel(buyer, await list(seller));
  await finish(seller, buyer, parcelId);
  await move(buyer, parcelId, 'withdraw');
  await letPass(40 * DAY);
  expect(await noticesOf(buyer)).not.toContain('refund-sent');
  expect(await call(seller, 'payments.getPayouts')).toMatchObject({ held: 0, due: 0, paid: 0 });
  await move(seller, parcelId, 'receiveReturn');
  await runJobs();
  expect(await noticesOf(buyer)).toContain('refund-sent');
});

test('no deadline runs on sample orders', async () => {
  await changeSettings(await newAdminSession(), { sessionTimeout: '1000000' });
  const { parcels } = await dump();
  expect(parcels!.map(({ status }) => status)).toEqual(
    expect.arrayContaining(['processing', 'shipped', 'delivered']),
  );
  await letPass(90 * DAY + HOUR);
  expect((await dump()).parcels).toEqual(parcels);
});
