import fc from 'fast-check';
import { sumsOf } from '@/lib/domain/payments/ledger';
import { MINUTE, now, stockholmDay } from '@/lib/domain/time';
import { auditedActions, newAdminSession } from '../testing/admin';
import { call, runJobs } from '../testing/market';
import { entriesOf, finish, move, saleOf } from '../testing/money';
import { list, stockOf } from '../testing/selling';
import { buy, expectFailure, newMember, setClock } from '../testing/steps';

let seller: string;
let buyer: string;

beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
});

async function sell(...listingIds: string[]) {
  const orderId = await buy(buyer, ...listingIds);
  return (await call(buyer, 'orders.getOrder', { orderId }))!.parcels[0]!;
}

const twoBoxes = async () => {
  const listingId = await list(seller, { stock: '2' });
  return sell(listingId, listingId);
};

test('goods and an amount are refunded, the fee shrinks, and every figure follows', async () => {
  const admin = await newAdminSession();
  const before = await call(admin, 'admin.getAnalytics', {});
  const { id: parcelId, lines, orderId } = await twoBoxes();
  const asked = { lines: [{ lineId: lines[0]!.id, quantity: 1 }], amount: '49,50 kr' };
  await call(seller, 'orders.refundParcel', { parcelId, ...asked, refundedBefore: 0 });
  await runJobs();

  expect(await saleOf(seller, parcelId)).toMatchObject({
    status: 'processing',
    lines: [{ quantity: 2, refundedQuantity: 1 }],
    money: { refunded: 24950, revenue: 15050, fee: 753, proceeds: 14297 },
  });
  expect(await entriesOf(orderId)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: 'refund', lineId: lines[0]!.id, quantity: 1, amount: 20000 }),
      expect.objectContaining({ kind: 'repayment', amount: 24950 }),
    ]),
  );
  expect((await call(seller, 'account.getDashboard')).totalSales).toBe(15050);
  const after = await call(admin, 'admin.getAnalytics', {});
  expect([
    after.revenue - before.revenue,
    after.fees - before.fees,
    after.orders - before.orders,
  ]).toEqual([15050, 753, 1]);
  const statement = await call(seller, 'payments.getStatement', {
    month: stockholmDay(now()).slice(0, 7),
  });
  expect(statement).toMatchObject({ opening: 0, closing: 14297 });
});

test.each([
  [{ amount: '' }, { details: { problem: 'refund-empty' } }],
  [{ amount: '-5' }, { details: { problem: 'refund-empty' } }],
  [{ amount: '1,299' }, { details: { problem: 'price-ambiguous' } }],
  [{ amount: '400,01' }, { code: 'refund-too-large', details: { count: 40000 } }],
  [{ quantities: [3] }, { details: { problem: 'refund-quantity' } }],
  [{ quantities: [2, 1] }, { details: { problem: 'refund-quantity' } }],
  [{ quantities: [2], amount: '1' }, { code: 'refund-too-large' }],
  [{ amount: '5', refundedBefore: 1 }, { code: 'refunded-meanwhile' }],
])('%j is refused', async ({ quantities = [], ...form }, failure) => {
  const { id: parcelId, lines } = await twoBoxes();
  const asked = quantities.map((quantity) => ({ lineId: lines[0]!.id, quantity }));
  await expect(
    call(seller, 'orders.refundParcel', { parcelId, lines: asked, refundedBefore: 0, ...form }),
  ).rejects.toMatchObject(failure);
});

test('a refund sent twice is made once, and the buyer can make none', async () => {
  const form = { parcelId: (await twoBoxes()).id, amount: '50', refundedBefore: 0 };
  await expectFailure(call(buyer, 'orders.refundParcel', form), 'not-yours');
  await call(seller, 'orders.refundParcel', form);
  await expectFailure(call(seller, 'orders.refundParcel', form), 'refunded-meanwhile');
});

test('refunding the rest cancels what is unshipped, and ends what has been sent', async () => {
  const [unshipped, sent] = [await twoBoxes(), await twoBoxes()];
  await move(seller, sent.id, 'ship');
  for (const { id } of [unshipped, sent])
    await call(seller, 'orders.refundParcel', { parcelId: id, amount: '400', refundedBefore: 0 });
  const outcomes = [unshipped, sent].map(async ({ id, lines }) => [
    (await saleOf(seller, id)).status,
    await stockOf(lines[0]!.listingId),
  ]);
  expect(await Promise.all(outcomes)).toEqual([
    ['cancelled', 2],
    ['refunded', 0],
  ]);
});

test('after the payout only the staff can refund, and the seller’s part is taken back', async () => {
  const admin = await newAdminSession();
  const { id: parcelId } = await twoBoxes();
  await finish(seller, buyer, parcelId);
  const form = { parcelId, amount: '100', refundedBefore: 0 };
  await expectFailure(call(seller, 'orders.refundParcel', form), 'parcel-moved-on');
  await call(admin, 'admin.refundParcel', { ...form, reason: 'A dent' });
  expect((await saleOf(seller, parcelId)).share).toEqual({ held: 0, due: -9500, paid: 38000 });
  await runJobs();
  expect((await saleOf(seller, parcelId)).share).toEqual({ held: 0, due: 0, paid: 28500 });
  expect(await auditedActions(admin)).toEqual(['refund-parcel']);
});

test('a cancelled test order that is reopened is charged anew, whether or not its refund had gone', async () => {
  const admin = await newAdminSession();
  for (const hasGone of [false, true]) {
    const { id: parcelId, orderId } = await twoBoxes();
    await move(buyer, parcelId, 'cancel');
    if (hasGone) await runJobs();
    await call(admin, 'admin.setParcelStatus', {
      parcelId,
      action: 'setProcessing',
      reason: 'By mistake',
    });
    await runJobs();
    const { charge, repayment, refund } = sumsOf(await entriesOf(orderId));
    expect([charge - repayment, refund]).toEqual([40000, 0]);
  }
});

test('a return that splits a partly refunded parcel loses no öre', async () => {
  const form = {
    city: '',
    bio: '',
    sellerType: 'business',
    businessName: 'AB',
    organisationNumber: '550000-0004',
  } as const;
  await call(seller, 'account.saveProfile', { form });
  const price = fc.integer({ min: 100, max: 99_999 });
  await fc.assert(
    fc.asyncProperty(
      price,
      price,
      fc.integer({ min: 1, max: 99 }),
      async (kept, returned, percent) => {
        setClock(MINUTE + 1);
        const ids = [];
        for (const each of [kept, returned])
          ids.push(await list(seller, { price: (each / 100).toFixed(2), sealed: true }));
        const { id: parcelId, lines, orderId } = await sell(...ids);
        const goodwill = Math.floor(((kept + returned) * percent) / 100);
        await move(seller, parcelId, 'ship');
        await call(seller, 'orders.refundParcel', {
          parcelId,
          amount: (goodwill / 100).toFixed(2),
          refundedBefore: 0,
        });
        await move(buyer, parcelId, 'withdraw', [
          lines.find(({ listingId }) => listingId === ids[0])!.id,
        ]);
        const going = (await call(buyer, 'orders.getOrder', { orderId }))!.parcels.find(
          ({ splitFrom }) => splitFrom,
        )!;
        await move(seller, going.id, 'receiveReturn');
        await runJobs();

        const back = Math.min(goodwill + returned, kept + returned);
        expect(sumsOf(await entriesOf(orderId))).toMatchObject({
          sale: kept + returned,
          refund: back,
          repayment: back,
          withdrawal: 0,
        });
        const { money, share } = await saleOf(seller, parcelId);
        expect(money.fee + share!.held).toBe(kept + returned - back);
      },
    ),
    { numRuns: 10 },
  );
});
