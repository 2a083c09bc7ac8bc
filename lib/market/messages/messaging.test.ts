import { MINUTE } from '@/lib/domain/time';
import { getOrder } from '../orders/orders';
import { deleteListings } from '../selling/selling';
import { list } from '../testing/selling';
import { buy, expectFailure, newMember, setClock, signInAs } from '../testing/steps';
import { threadWith } from '../testing/talk';
import { countUnread } from '../unread';
import { contactAboutParcel, contactSeller, markThreadRead, sendMessage } from './messaging';
import { getThread, listMessages, listThreads } from './threads';

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
});

const said = async (token: string, id: string) =>
  (await listMessages(token, id, 1)).map(({ content }) => content).filter(Boolean);

test('a new account has two sample threads of its own, one of them unread', async () => {
  const member = await newMember('newcomer');
  const { items } = await listThreads(member, 1);
  expect(items.map(({ unreadCount }) => unreadCount)).toEqual([1, 0]);
  expect(await countUnread(member)).toMatchObject({ messages: 1 });
  expect(await getThread(buyer, items[0]!.id)).toBeNull();
});

test('two people have one thread, whoever opens it and from wherever', async () => {
  const [id, twin] = await Promise.all([contactSeller(buyer, '6'), contactSeller(buyer, '6')]);
  const theirs = await list(buyer);
  const parcel = (await getOrder(buyer, await buy(buyer, '6')))!.parcels[0]!;
  expect([
    twin,
    await contactSeller(buyer, '9'),
    await contactSeller(seller, theirs),
    await contactAboutParcel(buyer, parcel.id),
    await contactAboutParcel(seller, parcel.id),
  ]).toEqual(Array(5).fill(id));
  await expectFailure(contactAboutParcel(await newMember('other'), parcel.id), 'not-yours');

  const cards = async () => (await listMessages(seller, id, 1)).map(({ listing }) => listing?.id);
  expect(await cards()).toEqual(['6', '9', theirs]);
  await deleteListings(buyer, [theirs]);
  expect(await cards()).toEqual(['6', '9', undefined]);
});

test('the seller hears of a thread when something is said, and then has it on top', async () => {
  const id = await contactSeller(buyer, '6');
  expect(await threadWith(seller, 'demo_buyer')).toBeUndefined();
  await sendMessage(buyer, id, 'Hello');
  expect((await listThreads(seller, 1)).items[0]).toMatchObject({
    id,
    unreadCount: 1,
    lastMessage: { content: 'Hello' },
  });
  expect(await getThread(buyer, id)).toMatchObject({ unreadCount: 0 });
});

test('40 messages from each side at once all arrive, in one order', async () => {
  const id = await contactSeller(buyer, '6');
  const lines = (name: string) => Array.from({ length: 40 }, (_, index) => `${name} ${index}`);
  await Promise.all(
    lines('').flatMap((line) => [
      sendMessage(buyer, id, `b${line}`),
      sendMessage(seller, id, `s${line}`),
    ]),
  );
  const all = await said(buyer, id);
  expect(await said(seller, id)).toEqual(all);
  for (const name of 'bs') expect(all.filter((line) => line.startsWith(name))).toEqual(lines(name));
  expect(await getThread(seller, id)).toMatchObject({ unreadCount: 40 });
});

test('a clock that is set back does not reorder a thread', async () => {
  const id = await contactSeller(buyer, '6');
  await sendMessage(buyer, id, 'Question');
  setClock(-10 * MINUTE);
  await sendMessage(seller, id, 'Answer');
  expect(await said(buyer, id)).toEqual(['Question', 'Answer']);
});

test('only what was on screen is marked read, and a slow tab cannot unread it', async () => {
  const id = await contactSeller(buyer, '6');
  for (const text of ['One', 'Two', 'Three']) await sendMessage(buyer, id, text);
  const [, one, two] = await listMessages(seller, id, 1);
  await markThreadRead(seller, id, two!.number);
  await markThreadRead(seller, id, one!.number);
  expect(await getThread(seller, id)).toMatchObject({ unreadCount: 1 });
  // The other one is in a sample thread.
  expect(await countUnread(seller)).toMatchObject({ messages: 2 });
});

test('nobody reads or writes in another’s thread, or messages themselves', async () => {
  const { id } = (await threadWith(buyer, 'nordlys'))!;
  expect(await getThread(seller, id)).toBeNull();
  await expectFailure(listMessages(seller, id, 1), 'not-yours');
  await expectFailure(sendMessage(seller, id, 'Hello'), 'not-yours');
  await expectFailure(markThreadRead(seller, id, 1), 'not-yours');
  await expectFailure(sendMessage(null, id, 'Hello'), 'signed-out');
  await expectFailure(contactSeller(seller, '6'), 'own-listing');
  await expectFailure(contactSeller(seller, 'nothing'), 'listing-not-found');
});

test('a message is trimmed, not blank, at most 2,000 characters and otherwise as typed', async () => {
  const id = await contactSeller(buyer, '6');
  for (const text of ['', ' \n\t\u00a0', 'x'.repeat(2001)])
    await expectFailure(sendMessage(buyer, id, text), 'invalid-input');
  const texts = ['x'.repeat(2000), '<b>a</b> &amp;', '👩‍❤️‍👩', 'שלום עולם', 'One\nTwo'];
  for (const text of texts) await sendMessage(buyer, id, ` ${text}\n`);
  expect(await said(seller, id)).toEqual(texts);
});
