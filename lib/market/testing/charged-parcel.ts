import type { FakeStripe } from '@/lib/server/stripe/testing/fake-stripe';
import { changeSettings, newAdminSession } from './admin';
import { call, runJobs } from './market';
import { buyAtGateway, saleOf } from './money';
import { list } from './selling';
import { tell, withStripe } from './services';
import { newMember, PASSWORD } from './steps';

// Each test of a file that imports this starts with one parcel of 200 SEK, charged at the fake.

export let fake: FakeStripe;
export let admin: string;
export let seller: string;
export let buyer: string;
export let parcelId: string;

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

export async function onboard() {
  await call(seller, 'payments.openPayoutAccount', { currentPassword: PASSWORD });
  await tell(fake, 'account.updated', fake.onboard());
}

export const shareNow = async () => (await saleOf(seller, parcelId)).share;
export const failing = async () => (await call(admin, 'admin.listFailingJobs')).items;
export const amountsOf = (list: { amount: number }[]) => list.map(({ amount }) => amount);
export const setStatus = (action: 'setRefunded' | 'setProcessing' | 'setCompleted') =>
  call(admin, 'admin.setParcelStatus', { parcelId, action, reason: 'As agreed' });

export async function retryAll() {
  fake.recover();
  for (const { id } of await failing()) await call(admin, 'admin.retryJob', { jobId: id });
  await runJobs();
}
