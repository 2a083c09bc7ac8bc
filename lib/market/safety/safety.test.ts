import { contactSeller, sendMessage } from '../messages/messaging';
import { answerOffer, counterOffer, makeOffer } from '../messages/offers';
import { getThread, listMessages } from '../messages/threads';
import { expectFailure, signInAs } from '../testing/steps';
import { idOf, notificationsOf, offersWith, threadWith } from '../testing/talk';
import { listBlocked, setBlocked } from './blocks';
import { fileReport } from './reports';

const FORM = { reason: 'spam', details: '' };

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
});

test('a block stops messages and offers both ways, until its maker lifts it', async () => {
  const id = await contactSeller(buyer, '6');
  await makeOffer(buyer, '6', '100');
  const offerId = (await offersWith(buyer, 'demo_seller'))[0]!.id;
  await setBlocked(seller, await idOf(buyer), true);
  await setBlocked(buyer, await idOf(seller), false);
  expect(await listBlocked(seller)).toMatchObject([{ username: 'demo_buyer' }]);
  expect(await listBlocked(buyer)).toEqual([]);

  await expectFailure(sendMessage(seller, id, 'Hello'), 'you-blocked');
  await expectFailure(answerOffer(seller, offerId, 'accepted'), 'you-blocked');
  await expectFailure(counterOffer(seller, offerId, '120'), 'you-blocked');
  await expectFailure(sendMessage(buyer, id, 'Hello'), 'unreachable');
  await expectFailure(makeOffer(buyer, '6', '110'), 'unreachable');
  expect(await contactSeller(buyer, '9')).toBe(id);
  expect(await listMessages(seller, id, 1)).toHaveLength(2);
  expect(await notificationsOf(seller, 'offer-received')).toHaveLength(1);

  await setBlocked(seller, await idOf(buyer), false);
  await sendMessage(buyer, id, 'Hello again');
  expect(await getThread(seller, id)).toMatchObject({ barrier: null, unreadCount: 2 });
});

test('someone blocked cannot start a thread, and nobody blocks themselves', async () => {
  await setBlocked(seller, await idOf(buyer), true);
  await expectFailure(contactSeller(buyer, '6'), 'unreachable');
  expect(await threadWith(buyer, 'demo_seller')).toBeUndefined();
  await expectFailure(setBlocked(buyer, await idOf(buyer), true), 'not-yours');
});

test('a report needs a reason and something of another’s that the reporter can see', async () => {
  const { lastMessage } = (await threadWith(buyer, 'atelje_siden'))!;
  const message = { kind: 'message', targetId: lastMessage!.id } as const;
  const listing = { kind: 'listing', targetId: '6' } as const;
  const person = { kind: 'seller', targetId: await idOf(seller) } as const;

  await expectFailure(fileReport(buyer, listing, { ...FORM, reason: '' }), 'invalid-input');
  await expectFailure(
    fileReport(buyer, listing, { ...FORM, details: 'x'.repeat(2001) }),
    'invalid-input',
  );
  const ids: string[] = [];
  for (const target of [message, listing, person]) {
    await expectFailure(fileReport(seller, target, FORM), 'not-yours');
    ids.push(await fileReport(buyer, target, FORM));
  }
  const receipts = await notificationsOf(buyer, 'report-received');
  expect(receipts.map(({ reportId }) => reportId).sort()).toEqual(ids.sort());
  expect(await notificationsOf(seller, 'report-received')).toEqual([]);

  expect(await fileReport(null, listing, FORM)).toMatch(/^[\w-]{8,}$/);
  for (const target of [message, person])
    await expectFailure(fileReport(null, target, FORM), 'signed-out');
});
