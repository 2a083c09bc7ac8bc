import { DAY, HOUR, MINUTE, now } from '@/lib/domain/time';
import { STRIPE_FEE } from '@/lib/server/stripe/testing/fake-books';
import { sellerYearCsv } from '@/lib/spreadsheet/money-exports';
import {
  admin,
  amountsOf,
  buyer,
  failing,
  fake,
  onboard,
  parcelId,
  retryAll,
  seller,
  setStatus,
  shareNow,
} from '../testing/charged-parcel';
import { call, runJobs, services } from '../testing/market';
import { finish, letPass, move, noticesOf, saleOf } from '../testing/money';
import { list } from '../testing/selling';
import { tell } from '../testing/services';
import { expectFailure, PASSWORD, signInAs } from '../testing/steps';
import { idOf } from '../testing/talk';
import { buyParcel } from '../testing/traces';

const currentPassword = PASSWORD;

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

const settleElsewhere = async () =>
  call(admin, 'admin.settleElsewhere', { jobId: (await failing())[0]!.id, reason: 'By bank' });

test('a low balance is tried again by itself', async () => {
  void fake.fail(/POST \/v1\/refunds/, 'balance_insufficient', 'before', 1);
  await move(buyer, parcelId, 'cancel');
  await runJobs();
  expect(await failing()).toMatchObject([{ setback: 'low-balance' }]);
  await letPass(MINUTE);
  expect([amountsOf(fake.refunds), await failing()]).toEqual([[20000], []]);
});

test('a refused refund can be paid by bank, but not one that may yet go through', async () => {
  void fake.fail(/POST \/v1\/refunds/, '500');
  await move(buyer, parcelId, 'cancel');
  for (let round = 0; round < 3; round++) await letPass(MINUTE);
  await expectFailure(settleElsewhere(), 'edit-conflict');
  fake.recover();
  fake.forgetKeys();
  void fake.fail(/POST \/v1\/refunds/, 'charge_expired');
  await letPass(MINUTE);
  await settleElsewhere();
  fake.recover();
  await letPass(DAY);
  expect(fake.refunds).toEqual([]);
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ owedToBuyers: 0, fromBank: 20000 });
  await call(buyer, 'account.deleteAccount', { currentPassword });
});

test('a refused payout can be paid by bank, and a debt written off', async () => {
  await onboard();
  void fake.fail(/POST \/v1\/transfers/, 'account_closed');
  await finish(seller, buyer, parcelId);
  await settleElsewhere();
  expect(await shareNow()).toEqual({ held: 0, due: 0, paid: 19000 });

  await setStatus('setRefunded');
  await runJobs();
  expect(await failing()).toMatchObject([{ setback: 'nothing-to-reverse', amount: -19000 }]);
  await settleElsewhere();
  expect(await call(admin, 'admin.getMoney')).toMatchObject({
    due: 0,
    losses: 19000,
    earned: -19000 - STRIPE_FEE,
  });
  await call(seller, 'account.deleteAccount', { currentPassword });
});

test('a payout that is taken back at Stripe goes to the staff, and a share in two parts comes back whole', async () => {
  await onboard();
  await finish(seller, buyer, parcelId);
  fake.reverse(fake.transfers[0]!.id, { amount: '1000' });
  await call(admin, 'admin.checkLedger');
  await runJobs();
  expect(await saleOf(seller, parcelId)).toMatchObject({
    status: 'pending',
    share: { held: 1000, due: 0, paid: 18000 },
  });

  await setStatus('setCompleted');
  await runJobs();
  await setStatus('setRefunded');
  await runJobs();
  expect(fake.transfers.map((transfer) => transfer.amount_reversed)).toEqual([19000, 1000]);
  expect(await shareNow()).toEqual({ held: 0, due: 0, paid: 0 });
});

test('a suspended seller is not paid until the account is active again', async () => {
  await onboard();
  const accountId = await idOf(seller);
  await move(seller, parcelId, 'ship');
  await call(admin, 'admin.suspendUser', { accountId });
  await letPass(15 * DAY);
  expect(await call(admin, 'admin.getMoney')).toMatchObject({ due: 19000, paid: 0 });
  await call(admin, 'admin.activateUser', { accountId });
  await runJobs();
  expect(amountsOf(fake.transfers)).toEqual([19000]);
});
