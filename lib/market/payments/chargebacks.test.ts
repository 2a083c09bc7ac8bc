import { DAY } from '@/lib/domain/time';
import { DISPUTE_FEE, STRIPE_FEE } from '@/lib/server/stripe/testing/fake-books';
import {
  admin,
  amountsOf,
  buyer,
  failing,
  fake,
  onboard,
  parcelId,
  seller,
  shareNow,
} from '../testing/charged-parcel';
import { call, runJobs } from '../testing/market';
import { buyAtGateway, finish, letPass, move, saleOf } from '../testing/money';
import { list } from '../testing/selling';
import { tell } from '../testing/services';
import { newMember } from '../testing/steps';

test.each([
  ['won', 'completed', 19000],
  ['lost', 'refunded', 0],
] as const)('a chargeback stops the clock, and is %s', async (outcome, status, paid) => {
  await onboard();
  await move(seller, parcelId, 'ship');
  const dispute = fake.dispute(fake.intents[0]!);
  const opened = structuredClone(dispute);
  await tell(fake, 'charge.dispute.created', opened);
  await letPass(60 * DAY);
  expect(await saleOf(seller, parcelId)).toMatchObject({
    status: 'shipped',
    paymentHold: 'chargeback',
    deadline: null,
  });
  expect((await call(admin, 'admin.listChargebacks')).items).toMatchObject([
    { amount: 20000, state: 'open' },
  ]);

  await tell(fake, 'charge.dispute.closed', Object.assign(dispute, { status: outcome }));
  await tell(fake, 'charge.dispute.created', opened);
  await letPass(14 * DAY);
  expect(await saleOf(seller, parcelId)).toMatchObject({
    status,
    paymentHold: null,
    share: { held: 0, due: 0, paid },
  });
  expect(fake.refunds).toEqual([]);
  expect((await call(admin, 'admin.listChargebacks')).items).toMatchObject([{ state: outcome }]);
  expect(await call(admin, 'admin.getMoney')).toMatchObject({
    contested: 0,
    owedToBuyers: 0,
    costs: STRIPE_FEE + DISPUTE_FEE,
  });
});

test('a chargeback whose webhook never came still stops the payout', async () => {
  await onboard();
  fake.dispute(fake.intents[0]!);
  await finish(seller, buyer, parcelId);
  expect([await shareNow(), fake.transfers]).toEqual([{ held: 19000, due: 0, paid: 0 }, []]);
});

test('a buyer who is refunded during a chargeback that they win gets the money once', async () => {
  const dispute = fake.dispute(fake.intents[0]!);
  await tell(fake, 'charge.dispute.created', dispute);
  await move(buyer, parcelId, 'cancel');
  await runJobs();
  await tell(fake, 'charge.dispute.closed', Object.assign(dispute, { status: 'lost' }));
  expect([fake.refunds, await failing()]).toEqual([[], []]);
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ owedToBuyers: 0, held: 0 });
});

test('a refund made at Stripe comes off the seller, or with two sellers goes to the staff', async () => {
  const other = await newMember('other');
  const [shared] = await buyAtGateway(buyer, await list(seller), await list(other));
  for (const { id } of fake.intents)
    await tell(fake, 'refund.created', fake.refund({ payment_intent: id, amount: '5000' }));
  expect((await saleOf(seller, parcelId)).money).toMatchObject({ refunded: 5000, proceeds: 14250 });

  const { parcels } = (await call(admin, 'admin.listAllOrders', { tab: 'problems' })).items[0]!;
  expect(parcels.map(({ status }) => status)).toEqual(['pending', 'pending']);
  await call(admin, 'admin.refundParcel', {
    parcelId: shared!,
    amount: '50',
    refundedBefore: 0,
    reason: 'Done at Stripe',
  });
  await runJobs();
  expect(amountsOf(fake.refunds)).toEqual([5000, 5000]);
});

test.each([
  ['lost', 'cancelled'],
  ['prevented', 'cancelled'],
  ['won', 'processing'],
])('a chargeback that is %s without a webhook is found within a day', async (status, outcome) => {
  const dispute = fake.dispute(fake.intents[0]!);
  await tell(fake, 'charge.dispute.created', dispute);
  await letPass(DAY);
  Object.assign(dispute, { status });
  await letPass(DAY);
  expect(await saleOf(seller, parcelId)).toMatchObject({ status: outcome, paymentHold: null });
});

test('a chargeback on top of a refund is the shop’s loss, until the bank changes its mind', async () => {
  await move(buyer, parcelId, 'cancel');
  await runJobs();
  const dispute = Object.assign(fake.dispute(fake.intents[0]!), { status: 'lost' });
  await tell(fake, 'charge.dispute.closed', dispute);
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ owedToBuyers: 0, losses: 20000 });

  await tell(fake, 'charge.dispute.closed', Object.assign(dispute, { status: 'won' }));
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ contested: 0, losses: 0 });
  expect((await call(admin, 'admin.listChargebacks')).items).toMatchObject([{ state: 'won' }]);
  expect((await call(admin, 'admin.getOverview')).waiting.chargebacks).toBe(0);
});
