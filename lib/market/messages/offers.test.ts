import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { HOUR } from '@/lib/domain/time';
import { call } from '../testing/market';
import { edit, list, stockOf } from '../testing/selling';
import {
  ADDRESS,
  buy,
  CARD,
  checkOut,
  expectFailure,
  newMember,
  setClock,
  signInAs,
} from '../testing/steps';
import { notificationsOf, offersWith } from '../testing/talk';

let seller: string;
let buyer: string;
let listingId: string;

async function signInBoth() {
  [seller, buyer] = await Promise.all([signInAs('demo_seller'), signInAs('demo_buyer')]);
}

beforeEach(async () => {
  await signInBoth();
  listingId = await list(seller, { stock: '5' });
});

const offers = () => offersWith(buyer, 'demo_seller');
const states = async () => (await offers()).map(({ state }) => state);
const totalPaid = async (token: string, orderId: string) =>
  (await call(token, 'orders.getOrder', { orderId }))!.totalAmount;

async function offer(price = '150') {
  await call(buyer, 'messages.makeOffer', { listingId, price });
  return (await offers()).at(-1)!.id;
}

async function wait(milliseconds: number) {
  setClock(milliseconds);
  await signInBoth();
}

test('an accepted offer prices one unit, for that buyer, once', async () => {
  const id = await offer('149,50');
  await call(seller, 'messages.answerOffer', { offerId: id, status: 'accepted' });
  await expectFailure(
    call(buyer, 'messages.makeOffer', { listingId, price: '100' }),
    'offer-already-accepted',
  );
  const other = await newMember('other');
  expect(await totalPaid(other, await buy(other, listingId))).toBe(20000);

  expect(await totalPaid(buyer, await buy(buyer, listingId, listingId))).toBe(34950);
  expect(await states()).toEqual(['used']);
  await expectFailure(
    call(seller, 'messages.answerOffer', { offerId: id, status: 'accepted' }),
    'offer-closed',
  );
  expect(await totalPaid(buyer, await buy(buyer, listingId))).toBe(20000);
});

test('it reaches what is already in the cart, and two tabs cannot both spend it', async () => {
  for (let count = 0; count < 2; count++) await call(buyer, 'cart.addToCart', { listingId });
  await call(seller, 'messages.answerOffer', { offerId: await offer(), status: 'accepted' });
  expect(await call(buyer, 'cart.getCart')).toMatchObject({
    itemCount: 2,
    total: 35000,
    hasChanges: false,
  });
  const results = await Promise.allSettled([checkOut(buyer), checkOut(buyer)]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await stockOf(listingId)).toBe(3);
});

test('only the other party answers an offer or a counter, and only once', async () => {
  const id = await offer();
  for (const token of [buyer, await newMember('other')]) {
    await expectFailure(
      call(token, 'messages.answerOffer', { offerId: id, status: 'accepted' }),
      'offer-closed',
    );
    await expectFailure(
      call(token, 'messages.counterOffer', { offerId: id, price: '100' }),
      'offer-closed',
    );
  }
  await call(seller, 'messages.counterOffer', { offerId: id, price: '180' });
  const counter = (await offers())[1]!.id;
  await expectFailure(
    call(seller, 'messages.answerOffer', { offerId: id, status: 'accepted' }),
    'offer-closed',
  );
  await expectFailure(
    call(seller, 'messages.answerOffer', { offerId: counter, status: 'accepted' }),
    'offer-closed',
  );
  await call(buyer, 'messages.answerOffer', { offerId: counter, status: 'declined' });
  await expectFailure(
    call(buyer, 'messages.answerOffer', { offerId: counter, status: 'accepted' }),
    'offer-closed',
  );

  expect(await states()).toEqual(['replaced', 'declined']);
  expect(await notificationsOf(buyer, 'offer-received')).toMatchObject([{ amount: 18000 }]);
  expect(await notificationsOf(seller, 'offer-declined')).toMatchObject([
    { username: 'demo_buyer' },
  ]);
  expect(await totalPaid(buyer, await buy(buyer, listingId))).toBe(20000);
});

test('an offer needs a sensible price and someone else’s listing that is for sale', async () => {
  for (const price of ['', '0', '-5', 'cheap', '1e2'])
    await expectFailure(call(buyer, 'messages.makeOffer', { listingId, price }), 'invalid-input');
  await expectFailure(
    call(buyer, 'messages.makeOffer', { listingId, price: '200,01' }),
    'offer-too-high',
  );
  await expectFailure(
    call(seller, 'messages.makeOffer', { listingId, price: '100' }),
    'own-listing',
  );
  const id = await offer();
  await call(seller, 'selling.markSold', { listingIds: [listingId] });
  await expectFailure(
    call(buyer, 'messages.makeOffer', { listingId, price: '100' }),
    'listing-sold',
  );
  await expectFailure(
    call(seller, 'messages.answerOffer', { offerId: id, status: 'accepted' }),
    'listing-sold',
  );
  expect(await notificationsOf(buyer, 'offer-accepted')).toEqual([]);
});

test('a listing that has sold offers nothing to accept or to buy', async () => {
  await offer();
  await call(seller, 'selling.markSold', { listingIds: [listingId] });
  expect(await offersWith(seller, 'demo_buyer')).toMatchObject([{ mayAnswer: false }]);

  listingId = await list(seller);
  await call(seller, 'messages.answerOffer', { offerId: await offer(), status: 'accepted' });
  await buy(await newMember('quicker'), listingId);
  expect((await offers()).at(-1)).toMatchObject({ mayBuy: false });
});

test('an unanswered offer lapses after exactly 48 hours', async () => {
  setClock(0);
  const id = await offer();
  await wait(48 * HOUR - 1);
  expect(await states()).toEqual(['open']);
  await wait(1);
  expect(await states()).toEqual(['lapsed']);
  await expectFailure(
    call(seller, 'messages.answerOffer', { offerId: id, status: 'accepted' }),
    'offer-closed',
  );
  await expectFailure(
    call(seller, 'messages.counterOffer', { offerId: id, price: '180' }),
    'offer-closed',
  );
});

test('an offer that lapses during checkout buys nothing, until the full price is agreed', async () => {
  await call(seller, 'messages.answerOffer', { offerId: await offer(), status: 'accepted' });
  await call(buyer, 'cart.addToCart', { listingId });
  const agreed = agreedItemsOf(await call(buyer, 'cart.getCart'));
  await wait(48 * HOUR);
  await expectFailure(
    call(buyer, 'orders.placeOrder', { address: ADDRESS, card: CARD, agreed }),
    'cart-changed',
  );
  expect(await stockOf(listingId)).toBe(5);
  await call(buyer, 'cart.acceptCartChanges', {
    seen: agreedItemsOf(await call(buyer, 'cart.getCart')),
  });
  expect(await totalPaid(buyer, await checkOut(buyer))).toBe(20000);
});

test('the buyer pays the lower of the accepted offer and today’s price', async () => {
  await call(seller, 'messages.answerOffer', { offerId: await offer(), status: 'accepted' });
  await call(buyer, 'cart.addToCart', { listingId });
  for (const [price, total] of [
    ['300', 15000],
    ['120', 12000],
  ] as const) {
    await edit(seller, listingId, { price });
    expect(await call(buyer, 'cart.getCart')).toMatchObject({ total });
  }
});
