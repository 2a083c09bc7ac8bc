import { DAY, HOUR, MINUTE, now } from '@/lib/domain/time';
import { DISPUTE_FEE, STRIPE_FEE } from '@/lib/server/stripe/testing/fake-books';
import type { FakeStripe } from '@/lib/server/stripe/testing/fake-stripe';
import { sellerYearCsv } from '@/lib/spreadsheet/money-exports';
import { changeSettings, newAdminSession } from '../testing/admin';
import { call, runJobs, services } from '../testing/market';
import { buyAtGateway, finish, letPass, move, noticesOf, saleOf } from '../testing/money';
import { list } from '../testing/selling';
import { tell, withStripe } from '../testing/services';
import { expectFailure, newMember, PASSWORD, signInAs } from '../testing/steps';
import { idOf } from '../testing/talk';
import { buyParcel } from '../testing/traces';

const currentPassword = PASSWORD;

let fake: FakeStripe;
let admin: string;
let seller: string;
let buyer: string;
let parcelId: string;

beforeEach(async () => {
  [admin, seller, buyer] = [
    await newAdminSession(),
    await newMember('selma'),
    await newMember('bruno'),
  ];
  await changeSettings(admin, { sessionTimeout: '1000000', dataEncryption: false });
  fake = await withStripe(1000);
  [parcelId] = (await buyAtGateway(buyer, await list(seller))) as [string];
});

async function onboard() {
  await call(seller, 'payments.openPayoutAccount', { currentPassword });
  await tell(fake, 'account.updated', fake.onboard());
}

const shareNow = async () => (await saleOf(seller, parcelId)).share;
const failing = async () => (await call(admin, 'admin.listFailingJobs')).items;
const amountsOf = (list: { amount: number }[]) => list.map(({ amount }) => amount);
const setStatus = (action: 'setRefunded' | 'setProcessing') =>
  call(admin, 'admin.setParcelStatus', { parcelId, action, reason: 'As agreed' });

async function retryAll() {
  fake.recover();
  for (const { id } of await failing()) await call(admin, 'admin.retryJob', { jobId: id });
  await runJobs();
}

test('a share waits until its seller has onboarded, which only Stripe can say', async () => {
  await finish(seller, buyer, parcelId);
  expect(await call(seller, 'payments.getPayouts')).toEqual({
    held: 0,
    due: 19000,
    paid: 0,
    account: 'none',
  });
  expect(await noticesOf(seller)).toContain('payout-waiting');

  await expectFailure(
    call(seller, 'payments.openPayoutAccount', { currentPassword: 'guess' }),
    'wrong-password',
  );
  expect(await call(seller, 'payments.openPayoutAccount', { currentPassword })).toContain(
    '/setup/acct_',
  );
  await call(seller, 'payments.checkPayoutAccount');
  await tell(fake, 'account.updated', {
    ...fake.accounts[0],
    capabilities: { transfers: 'active' },
  });
  expect(await call(seller, 'payments.getPayouts')).toMatchObject({ due: 19000, account: 'begun' });

  fake.onboard();
  await call(seller, 'payments.checkPayoutAccount');
  await runJobs();
  expect(await call(seller, 'payments.getPayouts')).toEqual({
    held: 0,
    due: 0,
    paid: 19000,
    account: 'ready',
  });
  expect(fake.transfers).toMatchObject([{ amount: 19000, destination: fake.accounts[0]!.id }]);
  expect(await call(seller, 'payments.openPayoutAccount', { currentPassword })).toContain(
    '/express/acct_',
  );
  expect(await call(admin, 'admin.getMoney')).toMatchObject({
    ...{ held: 0, due: 0, paid: 19000, fees: 1000, costs: STRIPE_FEE },
    ...{ earned: 1000 - STRIPE_FEE, atProvider: 1000 - STRIPE_FEE },
  });
});

describe.each([
  [
    'refund',
    /POST \/v1\/refunds/,
    () => move(buyer, parcelId, 'cancel'),
    () => fake.refunds,
    20000,
  ],
  [
    'payout',
    /POST \/v1\/transfers/,
    () => finish(seller, buyer, parcelId),
    () => fake.transfers,
    19000,
  ],
] as const)('a %s', (kind, request, start, made, amount) => {
  beforeEach(onboard);

  test.each(['500', 'hang'])(
    'that went through behind a %s is not made again, even without its key',
    async (how) => {
      void fake.fail(request, how, 'after');
      await start();
      await runJobs();
      fake.recover();
      fake.forgetKeys();
      await letPass(MINUTE);
      expect(amountsOf(made())).toEqual([amount]);
      expect(await call(admin, 'admin.checkLedger')).toMatchObject({
        booked: 0,
        differenceCount: 0,
      });
    },
  );

  test('that keeps failing backs off and shows to the staff, whose retry makes it once', async () => {
    void fake.fail(request, '500');
    await start();
    await runJobs();
    expect(await failing()).toEqual([]);
    for (let round = 0; round < 2; round++) await letPass(MINUTE);
    expect(await failing()).toMatchObject([{ kind, amount, attempts: 3, setback: '500' }]);
    expect((await call(admin, 'admin.getOverview')).waiting.failingJobs).toBe(1);
    await retryAll();
    expect([amountsOf(made()), await failing()]).toEqual([[amount], []]);
  });
});

test('a refund that the bank sends back waits for the staff', async () => {
  await move(buyer, parcelId, 'cancel');
  await runJobs();
  await expectFailure(setStatus('setProcessing'), 'parcel-moved-on');
  const refund = Object.assign(fake.refunds[0]!, { status: 'failed' });
  for (let copy = 0; copy < 2; copy++) await tell(fake, 'refund.failed', refund);
  await letPass(DAY);
  expect(await failing()).toMatchObject([
    { kind: 'refund', amount: 20000, setback: 'refund-failed' },
  ]);
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ owedToBuyers: 20000 });
  await retryAll();
  expect(fake.refunds.map(({ status }) => status)).toEqual(['failed', 'succeeded']);
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ owedToBuyers: 0 });
});

test('a refund after the payout stands as a debt until it has been taken back', async () => {
  await onboard();
  await finish(seller, buyer, parcelId);
  void fake.fail(/reversals/, 'balance_insufficient');
  await setStatus('setRefunded');
  await runJobs();
  expect(amountsOf(fake.refunds)).toEqual([20000]);
  expect(await shareNow()).toEqual({ held: 0, due: -19000, paid: 19000 });
  expect(await failing()).toMatchObject([{ kind: 'payout', amount: -19000, username: 'selma' }]);
  await retryAll();
  expect(await shareNow()).toEqual({ held: 0, due: 0, paid: 0 });
});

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

test('an order is only ever settled by the provider that took it', async () => {
  const stripe = services.always;
  services.always = {};
  const onTestCards = await buyParcel(buyer, await list(seller));
  await move(buyer, parcelId, 'cancel');
  for (let round = 0; round < 3; round++) await letPass(MINUTE);
  expect(await failing()).toMatchObject([{ kind: 'refund', setback: 'provider-missing' }]);

  services.always = stripe;
  await onboard();
  await finish(seller, buyer, onTestCards);
  await letPass(HOUR);
  expect([amountsOf(fake.refunds), fake.transfers]).toEqual([[20000], []]);
  expect(await call(seller, 'payments.getPayouts')).toMatchObject({ held: 0, due: 0, paid: 0 });
});

test('after a restore nothing moves until the ledger is checked, and then nothing twice', async () => {
  await onboard();
  await finish(seller, buyer, (await buyAtGateway(buyer, await list(seller)))[0]!);
  await move(buyer, parcelId, 'cancel');
  const file = await call(admin, 'admin.makeBackup', { passphrase: '' });
  await runJobs();
  await buyAtGateway(buyer, await list(seller));
  await call(admin, 'admin.restoreBackup', { file, passphrase: '' });
  fake.forgetKeys();

  const heard = fake.heard.length;
  await letPass(2 * DAY);
  expect(fake.heard).toHaveLength(heard);
  expect(await call(admin, 'admin.checkLedger')).toMatchObject({
    booked: 1,
    differences: [{ problem: 'unknown-order', id: fake.intents[2]!.id, amount: 20000 }],
  });
  expect((await call(admin, 'admin.getMoney')).restoredAt).not.toBeNull();

  fake.refund({ payment_intent: fake.intents[2]!.id, amount: '20000' });
  expect(await call(admin, 'admin.checkLedger')).toMatchObject({ differenceCount: 0 });
  await runJobs();
  expect(await call(admin, 'admin.getMoney')).toMatchObject({
    restoredAt: null,
    owedToBuyers: 0,
    due: 0,
  });
  expect([amountsOf(fake.refunds), amountsOf(fake.transfers)]).toEqual([[20000, 20000], [19000]]);
});

test('the check finds what Stripe lacks, or has another amount for', async () => {
  await buyAtGateway(buyer, await list(seller));
  fake.intents.pop();
  fake.intents[0]!.amount_received = 1;
  const { differences } = await call(admin, 'admin.checkLedger');
  expect(differences.map(({ problem }) => problem)).toEqual(['not-at-provider', 'other-amount']);
});

test('erasure waits for parcels and balance, and the books keep the paid seller', async () => {
  const accountId = await idOf(seller);
  await expectFailure(call(buyer, 'account.deleteAccount', { currentPassword }), 'trade-open');
  await expectFailure(call(admin, 'admin.deleteUser', { accountId }), 'trade-open');
  await finish(seller, buyer, parcelId);
  await expectFailure(call(seller, 'account.deleteAccount', { currentPassword }), 'balance-open');
  await onboard();
  const payee = fake.accounts[0]!.id;
  expect(await (await call(seller, 'account.downloadMyData')).text()).not.toMatch(/acct_|"pi_/);
  for (const member of [buyer, seller])
    await call(member, 'account.deleteAccount', { currentPassword });
  await expectFailure(signInAs('selma', PASSWORD), 'invalid-login');

  const rows = await call(admin, 'admin.exportSellerYear', {
    year: parseInt(now()),
    euroRate: '11',
  });
  expect(await sellerYearCsv(rows).text()).toContain(`\r\n;${accountId};;;;${payee};no;1;190;10;`);
});
