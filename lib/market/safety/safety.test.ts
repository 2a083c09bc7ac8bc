import { photoId } from '@/lib/domain/photos/picture';
import { newAdminSession } from '../testing/admin';
import { upload } from '../testing/importing';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { expectFailure, signInAs } from '../testing/steps';
import { idOf, notificationsOf, offersWith, threadWith } from '../testing/talk';

const FORM = { reason: 'spam', details: '' };

let seller: string;
let buyer: string;
beforeEach(async () => {
  [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
});

test('a block stops messages and offers both ways, until its maker lifts it', async () => {
  const id = await call(buyer, 'messages.contactSeller', { listingId: '6' });
  await call(buyer, 'messages.makeOffer', { listingId: '6', price: '100' });
  const offerId = (await offersWith(buyer, 'demo_seller'))[0]!.id;
  await call(seller, 'safety.setBlocked', { accountId: await idOf(buyer), isBlocked: true });
  await call(buyer, 'safety.setBlocked', { accountId: await idOf(seller), isBlocked: false });
  expect(await call(seller, 'safety.listBlocked')).toMatchObject([{ username: 'demo_buyer' }]);
  expect(await call(buyer, 'safety.listBlocked')).toEqual([]);

  await expectFailure(
    call(seller, 'messages.sendMessage', { threadId: id, message: 'Hello' }),
    'you-blocked',
  );
  await expectFailure(
    call(seller, 'messages.answerOffer', { offerId, status: 'accepted' }),
    'you-blocked',
  );
  await expectFailure(
    call(seller, 'messages.counterOffer', { offerId, price: '120' }),
    'you-blocked',
  );
  await expectFailure(
    call(buyer, 'messages.sendMessage', { threadId: id, message: 'Hello' }),
    'unreachable',
  );
  await expectFailure(
    call(buyer, 'messages.makeOffer', { listingId: '6', price: '110' }),
    'unreachable',
  );
  expect(await call(buyer, 'messages.contactSeller', { listingId: '9' })).toBe(id);
  expect(await call(seller, 'messages.listMessages', { threadId: id })).toHaveLength(2);
  expect(await notificationsOf(seller, 'offer-received')).toHaveLength(1);

  await call(seller, 'safety.setBlocked', { accountId: await idOf(buyer), isBlocked: false });
  await call(buyer, 'messages.sendMessage', { threadId: id, message: 'Hello again' });
  expect(await call(seller, 'messages.getThread', { threadId: id })).toMatchObject({
    barrier: null,
    unreadCount: 2,
  });
});

test('someone blocked cannot start a thread, and nobody blocks themselves', async () => {
  await call(seller, 'safety.setBlocked', { accountId: await idOf(buyer), isBlocked: true });
  await expectFailure(call(buyer, 'messages.contactSeller', { listingId: '6' }), 'unreachable');
  expect(await threadWith(buyer, 'demo_seller')).toBeUndefined();
  await expectFailure(
    call(buyer, 'safety.setBlocked', { accountId: await idOf(buyer), isBlocked: true }),
    'not-yours',
  );
});

test('a report needs a reason and something of another’s that the reporter can see', async () => {
  const { lastMessage } = (await threadWith(buyer, 'atelje_siden'))!;
  const message = { kind: 'message', targetId: lastMessage!.id } as const;
  const listing = { kind: 'listing', targetId: '6' } as const;
  const person = { kind: 'seller', targetId: await idOf(seller) } as const;

  await expectFailure(
    call(buyer, 'safety.fileReport', { ...listing, ...FORM, reason: '' }),
    'invalid-input',
  );
  await expectFailure(
    call(buyer, 'safety.fileReport', { ...listing, ...FORM, details: 'x'.repeat(2001) }),
    'invalid-input',
  );
  const ids: string[] = [];
  for (const target of [message, listing, person]) {
    await expectFailure(call(seller, 'safety.fileReport', { ...target, ...FORM }), 'not-yours');
    ids.push(await call(buyer, 'safety.fileReport', { ...target, ...FORM }));
  }
  const receipts = await notificationsOf(buyer, 'report-received');
  expect(receipts.map(({ reportId }) => reportId).sort()).toEqual(ids.sort());
  expect(await notificationsOf(seller, 'report-received')).toEqual([]);

  expect(await call(null, 'safety.fileReport', { ...listing, ...FORM })).toMatch(/^[\w-]{8,}$/);
  for (const target of [message, person])
    await expectFailure(call(null, 'safety.fileReport', { ...target, ...FORM }), 'signed-out');
});

test('a reported listing’s photos outlast the listing, for the staff alone, until the case is closed', async () => {
  const [photo, admin] = [await upload(seller), await newAdminSession()];
  const question = { photoId: photoId(photo)!, size: 'full' } as const;
  const targetId = await list(seller, { images: [photo] });
  const reportId = await call(buyer, 'safety.fileReport', { kind: 'listing', targetId, ...FORM });
  await call(seller, 'selling.deleteListings', { listingIds: [targetId] });

  expect((await call(admin, 'admin.listReportCases')).items[0]).toMatchObject({
    pictures: [photo],
  });
  expect(await (await call(admin, 'admin.getPhoto', question))!.file.text()).toBe('full');
  expect(await call(buyer, 'photos.getPhoto', question)).toBeNull();
  await call(admin, 'admin.dismissReport', { reportId });
  expect(await call(admin, 'admin.getPhoto', question)).toBeNull();
});
