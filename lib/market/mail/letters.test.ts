import { DAY, MINUTE } from '@/lib/domain/time';
import { newAdminSession } from '../testing/admin';
import { call, dump } from '../testing/market';
import { finish, move } from '../testing/money';
import { list } from '../testing/selling';
import { withMail, withStripe } from '../testing/services';
import { expectFailure, newMember, PASSWORD, setClock } from '../testing/steps';
import { idOf } from '../testing/talk';
import { buyParcel, rowsHolding } from '../testing/traces';

const currentPassword = PASSWORD;

let collect: ReturnType<typeof withMail>;
let admin: string;
let seller: string;
let buyer: string;
let unconfirmed: string;

beforeEach(async () => {
  admin = await newAdminSession();
  [seller, buyer, unconfirmed] = [
    await newMember('selma'),
    await newMember('bruno'),
    await newMember('ulla'),
  ];
  collect = withMail();
  for (const [member, email] of [
    [seller, 'selma@example.com'],
    [buyer, 'bruno@example.com'],
  ] as const) {
    const ticket = await call(member, 'account.requestEmailChange', { email, currentPassword });
    await call(member, 'account.confirmEmailChange', { ticket, code: (await collect())[0]!.code! });
  }
});

const sent = async () =>
  (await collect()).map(({ address, letter }) => `${address.split('@')[0]} ${letter.kind}`).sort();

test('a sale’s letters go to the accounts’ confirmed addresses, and never to the one typed at checkout', async () => {
  const parcelId = await buyParcel(buyer, await list(seller));
  expect(await sent()).toEqual(['bruno order-placed', 'selma sale']);
  setClock(5 * DAY);
  expect(await sent()).toEqual(['selma ship-reminder']);
  await finish(seller, buyer, parcelId);
  expect(await sent()).toEqual(['bruno shipped', 'selma payout']);

  await move(unconfirmed, await buyParcel(unconfirmed, await list(seller)), 'cancel');
  expect(await sent()).toEqual(['selma sale', 'selma sale-stopped']);
});

test('a withdrawal has its receipt, and its refund a letter, whatever is muted', async () => {
  const form = {
    city: '',
    bio: '',
    sellerType: 'business',
    businessName: 'AB',
    organisationNumber: '550000-0004',
  } as const;
  await call(seller, 'account.saveProfile', { form });
  await call(seller, 'account.setMailTopic', { topic: 'sales', isWanted: false });
  await call(buyer, 'account.setMailTopic', { topic: 'shipments', isWanted: false });
  const parcelId = await buyParcel(buyer, await list(seller));
  await move(seller, parcelId, 'ship');
  await move(buyer, parcelId, 'withdraw');
  await move(seller, parcelId, 'receiveReturn');
  expect(await sent()).toEqual(['bruno order-placed', 'bruno refund', 'bruno withdrawal']);
});

test('messages left unread give one note, until one has been read', async () => {
  for (const { id } of (await call(seller, 'messages.listThreads')).items)
    await call(seller, 'messages.markThreadRead', { threadId: id, upTo: 99 });
  const threadId = await call(buyer, 'messages.contactSeller', { listingId: await list(seller) });
  const say = () => call(buyer, 'messages.sendMessage', { threadId, message: 'Hello' });
  const read = () => call(seller, 'messages.markThreadRead', { threadId, upTo: 99 });
  async function afterAWhile() {
    setClock(15 * MINUTE);
    return sent();
  }

  await say();
  expect(await sent()).toEqual([]);
  await read();
  expect(await afterAWhile()).toEqual([]);
  await say();
  await say();
  expect(await afterAWhile()).toEqual(['selma unread']);
  await say();
  expect(await afterAWhile()).toEqual([]);
  await read();
  await say();
  expect(await afterAWhile()).toEqual(['selma unread']);
});

test('the link in an optional letter mutes its topic, with its own key only', async () => {
  await buyParcel(buyer, await list(seller));
  const letters = await collect();
  expect(letters.find(({ letter }) => letter.kind === 'order-placed')!.unsubscribe).toBeUndefined();
  const link = letters.find(({ letter }) => letter.kind === 'sale')!.unsubscribe!;
  await expectFailure(
    call(null, 'account.unsubscribe', { ...link, accountId: await idOf(buyer) }),
    'gone',
  );
  await call(null, 'account.unsubscribe', link);
  await buyParcel(buyer, await list(seller));
  expect(await sent()).toEqual(['bruno order-placed']);
});

test('decisions are mailed in the member’s language, and an erased address is gone once told', async () => {
  const accountId = await idOf(seller);
  await call(seller, 'account.setMailLanguage', { language: 'sv' });
  await call(admin, 'admin.rejectListing', { listingId: await list(seller), reason: 'No walnut' });
  await call(admin, 'admin.suspendUser', { accountId, reason: 'More walnut' });
  const letters = await collect();
  expect(letters.map(({ letter, language }) => `${letter.kind} ${language}`).sort()).toEqual([
    'moderation sv',
    'suspended sv',
  ]);
  expect(JSON.stringify(letters)).not.toMatch(/walnut/i);

  await call(admin, 'admin.deleteUser', { accountId });
  expect(await sent()).toEqual(['selma deleted']);
  expect(await rowsHolding('selma@')).toEqual([]);
  expect((await dump()).jobs!.filter(({ queue }) => queue === 'mail')).toEqual([]);
});

test('opening the payout account is told to the address', async () => {
  await withStripe();
  await call(seller, 'payments.openPayoutAccount', { currentPassword });
  expect(await sent()).toEqual(['selma payout-account']);
});
