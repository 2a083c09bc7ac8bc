import { DAY } from '@/lib/domain/time';
import {
  admin,
  amountsOf,
  buyer,
  fake,
  onboard,
  parcelId,
  seller,
} from '../testing/charged-parcel';
import { call, runJobs } from '../testing/market';
import { buyAtGateway, finish, letPass, move, saleOf } from '../testing/money';
import { list } from '../testing/selling';
import { PASSWORD, signInAs } from '../testing/steps';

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

/** A restore signs the members out, so this returns a new session of the seller's. */
async function restoreAfter(meanwhile: () => Promise<unknown>) {
  const file = await call(admin, 'admin.makeBackup', { passphrase: '' });
  await meanwhile();
  await letPass(8 * DAY);
  await call(admin, 'admin.restoreBackup', { file, passphrase: '' });
  await call(admin, 'admin.checkLedger');
  await runJobs();
  return signInAs('selma', PASSWORD);
}

test('a parcel that was shipped after the backup is not cancelled for being late', async () => {
  const selma = await restoreAfter(() => move(seller, parcelId, 'ship'));
  expect([(await saleOf(selma, parcelId)).status, fake.refunds]).toEqual(['processing', []]);
});

test('a parcel that was paid out after the backup waits for the staff, and keeps its payout', async () => {
  await onboard();
  const selma = await restoreAfter(() => finish(seller, buyer, parcelId));
  await letPass(30 * DAY);
  expect(await saleOf(selma, parcelId)).toMatchObject({
    status: 'pending',
    share: { held: 0, due: 0, paid: 19000 },
  });
  expect(fake.refunds).toEqual([]);
});
