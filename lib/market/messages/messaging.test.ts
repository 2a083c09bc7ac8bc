import { MINUTE } from '@/lib/domain/time';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { buy, expectFailure, newMember, setClock, signInAs } from '../testing/steps';
import { threadWith } from '../testing/talk';

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
});

const said = async (token: string, id: string) =>
  (await call(token, 'messages.listMessages', { threadId: id }))
    .map(({ content }) => content)
    .filter(Boolean);

test('a new account has two sample threads of its own, one of them unread', async () => {
  const member = await newMember('newcomer');
  const { items } = await call(member, 'messages.listThreads');
  expect(items.map(({ unreadCount }) => unreadCount)).toEqual([1, 0]);
  expect(await call(member, 'notifications.countUnread')).toMatchObject({ messages: 1 });
  expect(await call(buyer, 'messages.getThread', { threadId: items[0]!.id })).toBeNull();
});

test('two people have one thread, whoever opens it and from wherever', async () => {
  const [id, twin] = await Promise.all([
    call(buyer, 'messages.contactSeller', { listingId: '6' }),
    call(buyer, 'messages.contactSeller', { listingId: '6' }),
  ]);
  const theirs = await list(buyer);
  const parcel = (await call(buyer, 'orders.getOrder', { orderId: await buy(buyer, '6') }))!
    .parcels[0]!;
  expect([
    twin,
    await call(buyer, 'messages.contactSeller', { listingId: '9' }),
    await call(seller, 'messages.contactSeller', { listingId: theirs }),
    await call(buyer, 'messages.contactAboutParcel', { parcelId: parcel.id }),
    await call(seller, 'messages.contactAboutParcel', { parcelId: parcel.id }),
  ]).toEqual(Array(5).fill(id));
  await expectFailure(
    call(await newMember('other'), 'messages.contactAboutParcel', { parcelId: parcel.id }),
    'not-yours',
  );

  const cards = async () =>
    (await call(seller, 'messages.listMessages', { threadId: id })).map(
      ({ listing }) => listing?.id,
    );
  expect(await cards()).toEqual(['6', '9', theirs]);
  await call(buyer, 'selling.deleteListings', { listingIds: [theirs] });
  expect(await cards()).toEqual(['6', '9', undefined]);
});

test('the seller hears of a thread when something is said, and then has it on top', async () => {
  const id = await call(buyer, 'messages.contactSeller', { listingId: '6' });
  expect(await threadWith(seller, 'demo_buyer')).toBeUndefined();
  await call(buyer, 'messages.sendMessage', { threadId: id, message: 'Hello' });
  expect((await call(seller, 'messages.listThreads')).items[0]).toMatchObject({
    id,
    unreadCount: 1,
    lastMessage: { content: 'Hello' },
  });
  expect(await call(buyer, 'messages.getThread', { threadId: id })).toMatchObject({
    unreadCount: 0,
  });
});

test('40 messages from each side at once all arrive, in one order', async () => {
  const id = await call(buyer, 'messages.contactSeller', { listingId: '6' });
  const lines = (name: string) => Array.from({ length: 40 }, (_, index) => `${name} ${index}`);
  // A client sends one person's commands in turn.
  async function talk(token: string, name: string) {
    for (const message of lines(name))
      await call(token, 'messages.sendMessage', { threadId: id, message });
  }
  await Promise.all([talk(buyer, 'b'), talk(seller, 's')]);
  const all = await said(buyer, id);
  expect(await said(seller, id)).toEqual(all);
  for (const name of 'bs') expect(all.filter((line) => line.startsWith(name))).toEqual(lines(name));
  expect(await call(seller, 'messages.getThread', { threadId: id })).toMatchObject({
    unreadCount: 40,
  });
});

test('a clock that is set back does not reorder a thread', async () => {
  const id = await call(buyer, 'messages.contactSeller', { listingId: '6' });
  await call(buyer, 'messages.sendMessage', { threadId: id, message: 'Question' });
  setClock(-10 * MINUTE);
  await call(seller, 'messages.sendMessage', { threadId: id, message: 'Answer' });
  expect(await said(buyer, id)).toEqual(['Question', 'Answer']);
});

test('only what was on screen is marked read, and a slow tab cannot unread it', async () => {
  const id = await call(buyer, 'messages.contactSeller', { listingId: '6' });
  for (const text of ['One', 'Two', 'Three'])
    await call(buyer, 'messages.sendMessage', { threadId: id, message: text });
  const [, one, two] = await call(seller, 'messages.listMessages', { threadId: id });
  await call(seller, 'messages.markThreadRead', { threadId: id, upTo: two!.number });
  await call(seller, 'messages.markThreadRead', { threadId: id, upTo: one!.number });
  expect(await call(seller, 'messages.getThread', { threadId: id })).toMatchObject({
    unreadCount: 1,
  });
  // The other one is in a sample thread.
  expect(await call(seller, 'notifications.countUnread')).toMatchObject({ messages: 2 });
});

test('nobody reads or writes in another’s thread, or messages themselves', async () => {
  const { id } = (await threadWith(buyer, 'nordlys'))!;
  expect(await call(seller, 'messages.getThread', { threadId: id })).toBeNull();
  await expectFailure(call(seller, 'messages.listMessages', { threadId: id }), 'not-yours');
  await expectFailure(
    call(seller, 'messages.sendMessage', { threadId: id, message: 'Hello' }),
    'not-yours',
  );
  await expectFailure(
    call(seller, 'messages.markThreadRead', { threadId: id, upTo: 1 }),
    'not-yours',
  );
  await expectFailure(
    call(null, 'messages.sendMessage', { threadId: id, message: 'Hello' }),
    'signed-out',
  );
  await expectFailure(call(seller, 'messages.contactSeller', { listingId: '6' }), 'own-listing');
  await expectFailure(
    call(seller, 'messages.contactSeller', { listingId: 'nothing' }),
    'listing-not-found',
  );
});

test('a message is trimmed, not blank, at most 2,000 characters and otherwise as typed', async () => {
  const id = await call(buyer, 'messages.contactSeller', { listingId: '6' });
  for (const text of ['', ' \n\t\u00a0', 'x'.repeat(2001)])
    await expectFailure(
      call(buyer, 'messages.sendMessage', { threadId: id, message: text }),
      'invalid-input',
    );
  const texts = ['x'.repeat(2000), '<b>a</b> &amp;', '👩‍❤️‍👩', 'שלום עולם', 'One\nTwo'];
  for (const text of texts)
    await call(buyer, 'messages.sendMessage', { threadId: id, message: ` ${text}\n` });
  expect(await said(seller, id)).toEqual(texts);
});
