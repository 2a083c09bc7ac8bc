import { type PictureRef, photoId } from '@/lib/domain/photos/picture';
import { now, stockholmDay } from '@/lib/domain/time';
import { newAdminSession } from '../testing/admin';
import { upload } from '../testing/importing';
import { call } from '../testing/market';
import { move, saleOf } from '../testing/money';
import { list, stockOf } from '../testing/selling';
import {
  BUSINESS,
  PASSWORD,
  becomeBusiness,
  buy,
  expectFailure,
  newMember,
} from '../testing/steps';
import { idOf, notificationsOf, threadWith } from '../testing/talk';
import { rowsHolding } from '../testing/traces';

let seller: string;
let buyer: string;
let listingId: string;
let parcelId: string;

const purchase = async () => (await call(buyer, 'orders.listOrders', {})).items[0]!.parcels;
const answer = (who: string, kind: 'reply' | 'return' | 'staff', more = {}) =>
  call(who, 'orders.answerCase', { parcelId, kind, ...more });
const canSee = async (
  who: string | null,
  photo: PictureRef,
  name: 'photos.getPhoto' | 'admin.getPhoto' = 'photos.getPhoto',
) => (await call(who, name, { photoId: photoId(photo)!, size: 'full' })) !== null;
const withdraw = async (quantity: number) => {
  const lines = [{ lineId: (await purchase())[0]!.lines[0]!.id, quantity }];
  return call(buyer, 'orders.moveParcel', {
    parcelId,
    action: 'withdraw',
    acknowledged: true,
    lines,
  });
};

beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
  await becomeBusiness(seller);
  listingId = await list(seller, { stock: '3' });
  await buy(buyer, listingId, listingId, listingId);
  parcelId = (await purchase())[0]!.id;
  await move(seller, parcelId, 'ship');
});

describe('a withdrawal', () => {
  test('sends back the chosen units, with the address and who pays as it was at the purchase', async () => {
    await becomeBusiness(seller, { paysReturns: true, businessAddress: 'Box 9, Kiruna' });
    for (const quantity of [0, 4]) await expectFailure(withdraw(quantity), 'invalid-input');
    await withdraw(2);
    const [kept, going] = await purchase();
    expect(kept).toMatchObject({
      status: 'shipped',
      subtotal: 20000,
      lines: [{ quantity: 1 }],
      returnTerms: null,
    });
    expect(going).toMatchObject({
      status: 'withdrawn',
      subtotal: 40000,
      returnTerms: { address: 'Box 9, Kiruna', paidBy: 'buyer' },
    });

    await move(seller, going!.id, 'receiveReturn');
    expect(await stockOf(listingId)).toBe(2);
    expect((await purchase()).map(({ money }) => money.refunded)).toEqual([0, 40000]);
    const { lines } = await call(seller, 'payments.getStatement', {
      month: stockholmDay(now()).slice(0, 7),
    });
    expect(lines.filter(({ kind }) => kind === 'sale')).toMatchObject([{ amount: 60000 }]);
  });

  test('restocks no unit that was refunded and kept', async () => {
    const lines = [{ lineId: (await purchase())[0]!.lines[0]!.id, quantity: 1 }];
    await call(seller, 'orders.refundParcel', { parcelId, lines, refundedBefore: 0 });
    await withdraw(2);
    await move(seller, parcelId, 'receiveReturn');
    expect(await stockOf(listingId)).toBe(2);
  });

  test('that the seller leaves lying can go to the staff', async () => {
    await expectFailure(answer(buyer, 'staff'), 'case-closed');
    await withdraw(3);
    await answer(buyer, 'staff', { message: 'Sent three weeks ago.' });
    expect((await saleOf(seller, parcelId)).problem).toMatchObject({ status: 'with-staff' });
    await move(seller, parcelId, 'receiveReturn');
    expect((await saleOf(seller, parcelId)).problem).toMatchObject({ status: 'closed' });
  });
});

describe('a problem', () => {
  let photo: PictureRef;

  beforeEach(async () => {
    photo = await upload(buyer);
    await call(buyer, 'orders.moveParcel', {
      parcelId,
      action: 'reportProblem',
      reason: 'Cracked.',
      photos: [photo],
    });
  });

  test('has photos from both sides, for the two and the staff', async () => {
    const reply = await upload(seller);
    await expectFailure(answer(seller, 'reply', { photos: [photo] }), 'photo-missing');
    await expectFailure(
      answer(seller, 'reply', { photos: ['https://pictures.example/a.jpg'] }),
      'invalid-input',
    );
    await answer(seller, 'reply', { photos: [reply] });
    expect((await purchase())[0]!.problem).toMatchObject({
      status: 'with-buyer',
      steps: [
        { text: 'Cracked.', photos: [photo] },
        { by: 'seller', photos: [reply] },
      ],
    });
    expect(await notificationsOf(buyer, 'purchase-case')).toHaveLength(1);
    const [stranger, admin] = [await newMember('olof'), await newAdminSession()];
    expect([
      await canSee(seller, photo),
      await canSee(buyer, reply),
      await canSee(admin, photo, 'admin.getPhoto'),
    ]).toEqual([true, true, true]);
    expect([await canSee(stranger, photo), await canSee(null, reply)]).toEqual([false, false]);
  });

  test('is settled by a partial refund that the buyer accepts', async () => {
    await expectFailure(move(buyer, parcelId, 'acceptRefund'), 'parcel-moved-on');
    await call(seller, 'orders.refundParcel', { parcelId, amount: '50', refundedBefore: 0 });
    await move(buyer, parcelId, 'acceptRefund');
    expect(await saleOf(seller, parcelId)).toMatchObject({
      status: 'completed',
      money: { refunded: 5000 },
      problem: {
        status: 'closed',
        steps: [{}, { kind: 'refund', amount: 5000 }, { kind: 'closed', by: 'buyer' }],
      },
    });
    await expectFailure(answer(seller, 'reply', { message: 'Hello' }), 'case-closed');
  });

  test('is settled by a return that the seller asks for and pays', async () => {
    await expectFailure(move(buyer, parcelId, 'acceptReturn'), 'parcel-moved-on');
    await expectFailure(answer(buyer, 'return', { address: 'Mine' }), 'not-yours');
    await expectFailure(answer(seller, 'return'), 'invalid-input');
    await answer(seller, 'return', { address: 'Box 1, Kiruna' });
    await move(buyer, parcelId, 'acceptReturn');
    expect((await purchase())[0]!.returnTerms).toEqual({
      address: 'Box 1, Kiruna',
      paidBy: 'seller',
    });
    await move(seller, parcelId, 'receiveReturn');
    expect([(await purchase())[0]!.money.refunded, await stockOf(listingId)]).toEqual([60000, 0]);
  });

  test('that was closed sets no terms for a later withdrawal, and none is split off with one', async () => {
    await answer(seller, 'return', { address: 'Box 1' });
    await move(buyer, parcelId, 'closeProblem');
    await withdraw(1);
    await withdraw(2);
    const returnTerms = { address: BUSINESS.businessAddress, paidBy: 'buyer' };
    expect(await purchase()).toMatchObject([{ returnTerms }, { returnTerms, problem: null }]);
  });

  test('can be closed, and opened again without the earlier remedy', async () => {
    await answer(seller, 'return', { address: 'Box 1' });
    await move(buyer, parcelId, 'closeProblem');
    expect((await purchase())[0]).toMatchObject({
      status: 'delivered',
      deadline: { kind: 'complete' },
    });
    await move(buyer, parcelId, 'reportProblem');
    expect((await purchase())[0]).toMatchObject({
      actions: ['closeProblem', 'withdraw'],
      problem: { status: 'with-seller' },
    });
  });

  test('stays with the staff once they are called in, until they decide', async () => {
    for (const who of [buyer, buyer]) await answer(who, 'staff');
    await answer(seller, 'reply', { message: 'It was whole.' });
    expect((await purchase())[0]!.problem).toMatchObject({
      status: 'with-staff',
      steps: [{}, { kind: 'staff' }, {}],
    });
    await call(await newAdminSession(), 'admin.setParcelStatus', {
      parcelId,
      action: 'setRefunded',
      reason: 'It is cracked.',
    });
    expect((await purchase())[0]!.problem!.status).toBe('closed');
  });

  test('carries no words or photos across a block', async () => {
    await call(buyer, 'safety.setBlocked', { accountId: await idOf(seller), isBlocked: true });
    const reply = await upload(seller);
    await answer(seller, 'reply', { message: 'You will be sorry', photos: [reply] });
    await expectFailure(answer(seller, 'return', { address: 'You will be sorry' }), 'unreachable');
    await answer(seller, 'return', { address: BUSINESS.businessAddress });
    const seen =
      JSON.stringify(await purchase()) +
      (await (await call(buyer, 'account.downloadMyData')).text());
    expect(seen).not.toContain('sorry');
    expect(await canSee(buyer, reply)).toBe(false);
  });

  test('forgets the words and photos of someone who has left, once it is closed', async () => {
    await call(buyer, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect(await canSee(seller, photo)).toBe(true);
    await move(seller, parcelId, 'refund');
    expect(await rowsHolding('Cracked', photoId(photo)!)).toEqual([]);
  });
});

describe('a photo in a message', () => {
  let photo: PictureRef;
  let admin: string;

  beforeEach(async () => {
    [photo, admin] = [await upload(buyer), await newAdminSession()];
    const threadId = await call(buyer, 'messages.contactAboutParcel', { parcelId });
    await call(buyer, 'messages.sendMessage', { threadId, message: '', photos: [photo] });
  });

  const latest = async () => (await call(admin, 'admin.openParcelThread', { parcelId })).at(-1)!;

  test('is for the two people, and for the staff only while there is a case', async () => {
    expect((await threadWith(seller, 'bruno')).unreadCount).toBe(1);
    expect([await canSee(seller, photo), await canSee(await newMember('olof'), photo)]).toEqual([
      true,
      false,
    ]);
    const forStaff = async () => [
      (await latest()).photos,
      await canSee(admin, photo, 'admin.getPhoto'),
    ];
    expect(await forStaff()).toEqual([[], false]);
    await move(buyer, parcelId, 'reportProblem');
    expect(await forStaff()).toEqual([[photo], true]);
    await move(buyer, parcelId, 'closeProblem');
    expect(await forStaff()).toEqual([[], false]);
  });

  test('can be reported, outlasts its sender as evidence, and then goes', async () => {
    const { id: messageId } = await latest();
    await call(seller, 'safety.fileReport', {
      kind: 'message',
      targetId: messageId,
      reason: 'spam',
    });
    await call(buyer, 'account.deleteAccount', { currentPassword: PASSWORD });
    expect([await canSee(seller, photo), await canSee(admin, photo, 'admin.getPhoto')]).toEqual([
      false,
      true,
    ]);
    await call(admin, 'admin.removeMessage', { messageId });
    expect(await rowsHolding(photoId(photo)!)).toEqual([]);
  });
});
