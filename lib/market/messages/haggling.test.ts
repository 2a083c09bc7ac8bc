import { DAY } from '@/lib/domain/time';
import { call } from '../testing/market';
import { list } from '../testing/selling';
import { becomeBusiness, expectFailure, newMember, setClock } from '../testing/steps';
import { notificationsOf, offersWith } from '../testing/talk';

let seller: string;
let buyer: string;
let listingId: string;
beforeEach(async () => {
  [seller, buyer] = [await newMember('selma'), await newMember('bruno')];
  listingId = await list(seller, { price: '500' });
});

async function bid(price: string) {
  await call(buyer, 'messages.makeOffer', { listingId, price });
  return (await offersWith(seller, 'bruno')).at(-1)!.id;
}

test('a counter below the bid is questioned, is sent only if it is meant, and can be put right', async () => {
  const counter = { offerId: await bid('400'), price: '43' };
  await expectFailure(call(seller, 'messages.counterOffer', counter), 'counter-doubtful');
  expect(await offersWith(buyer, 'selma')).toMatchObject([{ state: 'open' }]);
  await call(seller, 'messages.counterOffer', { ...counter, isMeant: true });
  expect(await offersWith(buyer, 'selma')).toMatchObject([{ state: 'replaced' }, { price: 4300 }]);

  const { id: offerId } = (await offersWith(buyer, 'selma'))[1]!;
  await call(seller, 'messages.withdrawOffer', { offerId });
  await call(seller, 'messages.counterOffer', { offerId, price: '430' });
  expect((await offersWith(buyer, 'selma')).at(-1)).toMatchObject({
    price: 43000,
    mayAnswer: true,
  });
});

test('whoever made an offer can withdraw it while it is open', async () => {
  const offerId = await bid('400');
  await expectFailure(call(seller, 'messages.withdrawOffer', { offerId }), 'offer-closed');
  await call(buyer, 'messages.withdrawOffer', { offerId });
  await expectFailure(
    call(seller, 'messages.answerOffer', { offerId, status: 'accepted' }),
    'offer-closed',
  );
  expect(await notificationsOf(seller, 'offer-withdrawn')).toHaveLength(1);

  const accepted = await bid('410');
  await call(seller, 'messages.answerOffer', { offerId: accepted, status: 'accepted' });
  await expectFailure(call(buyer, 'messages.withdrawOffer', { offerId: accepted }), 'offer-closed');
});

test('a member is active recently for seven days after a visit, and a sample seller always', async () => {
  const isActive = async (about: string) => {
    const threadId = await call(buyer, 'messages.contactSeller', { listingId: about });
    return (await call(buyer, 'messages.getThread', { threadId }))!.isActiveRecently;
  };
  setClock(6 * DAY);
  expect(await isActive(listingId)).toBe(true);
  setClock(3 * DAY);
  expect([await isActive(listingId), await isActive('1')]).toEqual([false, true]);
  await call(seller, 'session.keepAlive');
  expect(await isActive(listingId)).toBe(true);
});

test('a thread names the other person’s shop, until there is a block between them', async () => {
  await becomeBusiness(seller, { shopName: 'Norra Garderoben' });
  const threadId = await call(buyer, 'messages.contactSeller', { listingId });
  const read = async () => (await call(buyer, 'messages.getThread', { threadId }))!;
  const { shopName, other } = await read();
  expect([shopName, other!.username]).toEqual(['Norra Garderoben', 'selma']);
  await call(buyer, 'safety.setBlocked', { accountId: other!.id, isBlocked: true });
  expect((await read()).shopName).toBe('');
});

test('a shop that is called as its seller is not named twice', async () => {
  await becomeBusiness(seller, { shopName: 'selma' });
  const threadId = await call(buyer, 'messages.contactSeller', { listingId });
  expect(await call(buyer, 'messages.getThread', { threadId })).toMatchObject({ shopName: '' });
  expect(await call(buyer, 'catalog.getProduct', { listingId })).toMatchObject({
    seller: { username: 'selma', shopName: '' },
  });
});
