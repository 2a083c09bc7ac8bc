import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { call } from '../testing/market';
import { ADDRESS, buy, CARD, checkOut, expectFailure, newMember, signInAs } from '../testing/steps';
import { idOf } from '../testing/talk';

const stockOf = async (id: string) =>
  (await call(null, 'catalog.getProduct', { listingId: id }))?.stock;

test('one checkout makes one order with a parcel per seller, lowers stock and empties the cart', async () => {
  const buyer = await newMember('buyer');
  await buy(buyer, '1', '1', '10', '3');

  const [order] = (await call(buyer, 'orders.listOrders')).items;
  expect(order).toMatchObject({ totalAmount: 479600, status: 'processing', card: CARD });
  expect(order.shippingAddress).toEqual({ ...ADDRESS, postalCode: '11455', country: 'Sweden' });
  const parcels = order.parcels.map(({ seller, subtotal, fee }) => [
    seller?.username,
    subtotal,
    fee,
  ]);
  expect(parcels.sort()).toEqual([
    ['nordlys', 29900, 1495],
    ['plommon', 449700, 22485],
  ]);
  expect([await stockOf('1'), await stockOf('10'), await stockOf('3')]).toEqual([6, 5, 23]);
  expect((await call(buyer, 'cart.getCart')).items).toEqual([]);
});

test('paying twice at once makes one order', async () => {
  const buyer = await newMember('buyer');
  await call(buyer, 'cart.addToCart', { listingId: '1' });
  const outcomes = await Promise.allSettled([checkOut(buyer), checkOut(buyer)]);
  expect(outcomes).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'cart-empty' } }]);
  expect(await stockOf('1')).toBe(7);
});

test('a line that sold out stops the whole order until the buyer has seen it', async () => {
  const [slow, quick] = [await newMember('slow'), await newMember('quick')];
  await call(slow, 'cart.addToCart', { listingId: '1' });
  await call(slow, 'cart.addToCart', { listingId: '13' });
  await buy(quick, '13');

  await expectFailure(checkOut(slow), 'cart-changed');
  expect(await stockOf('1')).toBe(8);
  const cart = await call(slow, 'cart.getCart');
  expect(cart.items.find((item) => item.listingId === '13')?.change).toEqual({ kind: 'sold' });
  await call(slow, 'cart.acceptCartChanges', { seen: agreedItemsOf(cart) });
  await checkOut(slow);
  expect((await call(slow, 'orders.listOrders')).items).toMatchObject([{ totalAmount: 129900 }]);
});

test('nothing is bought that the buyer did not see', async () => {
  const buyer = await newMember('buyer');
  await call(buyer, 'cart.addToCart', { listingId: '1' });
  const agreed = agreedItemsOf(await call(buyer, 'cart.getCart'));
  await call(buyer, 'cart.addToCart', { listingId: '1' });
  await expectFailure(
    call(buyer, 'orders.placeOrder', { address: ADDRESS, card: CARD, agreed }),
    'cart-changed',
  );
});

test('the cart refuses more than the stock, sold items and one’s own', async () => {
  const seller = await signInAs('demo_seller');
  await call(seller, 'cart.addToCart', { listingId: '13' });
  await expectFailure(call(seller, 'cart.addToCart', { listingId: '13' }), 'stock-limit');

  await expectFailure(call(seller, 'cart.addToCart', { listingId: '15' }), 'listing-sold');
  await expectFailure(call(seller, 'cart.addToCart', { listingId: '6' }), 'own-listing');
  await expectFailure(
    call(seller, 'cart.addToCart', { listingId: 'nothing' }),
    'listing-not-found',
  );
  expect((await call(seller, 'cart.getCart')).itemCount).toBe(1);
});

test('a guest’s cart joins the account’s at sign-in, within the stock', async () => {
  const buyer = await signInAs('demo_buyer');
  for (const token of [buyer, null]) {
    await call(token, 'cart.addToCart', { listingId: '1' });
    await call(token, 'cart.addToCart', { listingId: '13' });
  }
  await signInAs('demo_buyer');
  const quantities = (await call(buyer, 'cart.getCart')).items.map((item) => [
    item.listingId,
    item.quantity,
  ]);
  expect(Object.fromEntries(quantities)).toEqual({ 1: 2, 13: 1 });
  expect((await call(null, 'cart.getCart')).items).toEqual([]);
});

test('one account can neither see nor change another’s cart and orders', async () => {
  const [owner, other] = [await newMember('owner'), await newMember('other')];
  await buy(owner, '3');
  await call(owner, 'cart.addToCart', { listingId: '1' });
  await call(other, 'cart.removeFromCart', {
    lineId: (await call(owner, 'cart.getCart')).items[0].id,
  });

  expect((await call(owner, 'cart.getCart')).itemCount).toBe(1);
  expect((await call(other, 'cart.getCart')).itemCount).toBe(0);
  expect((await call(other, 'orders.listOrders')).total).toBe(0);
  await expectFailure(call(null, 'orders.listOrders'), 'signed-out');
});

test('each guest has a cart of their own, and only that one joins the account', async () => {
  const [one, other] = [{ guestId: 'one' }, { guestId: 'other' }];
  await call(one, 'cart.addToCart', { listingId: '1' });
  await call(other, 'cart.addToCart', { listingId: '3' });
  const [line] = (await call(one, 'cart.getCart')).items;
  await call(other, 'cart.removeFromCart', { lineId: line.id });

  const { token } = await call(one, 'account.signIn', {
    emailOrUsername: 'demo_buyer',
    password: 'sammet-demo',
  });

  expect((await call(token, 'cart.getCart')).items).toMatchObject([{ listingId: '1' }]);
  expect((await call(other, 'cart.getCart')).items).toMatchObject([{ listingId: '3' }]);
  expect((await call({ guestId: await idOf(token) }, 'cart.getCart')).items).toEqual([]);
});

test('a member whose session has ended does not fill a guest’s cart', async () => {
  const buyer = await signInAs('demo_buyer');
  await call(buyer, 'session.signOut');
  await expectFailure(call(buyer, 'cart.addToCart', { listingId: '1' }), 'signed-out');
  await expectFailure(call(buyer, 'cart.getCart'), 'signed-out');
});

test('the market decides what a test card does, and five refusals make the buyer wait', async () => {
  const shopper = await newMember('shopper');
  await call(shopper, 'cart.addToCart', { listingId: '1' });
  const agreed = agreedItemsOf(await call(shopper, 'cart.getCart'));
  const payWith = (last4: string) =>
    call(shopper, 'orders.placeOrder', {
      address: ADDRESS,
      card: { brand: 'visa', last4 },
      agreed,
    });
  await expectFailure(payWith('1111'), 'card-not-test');
  for (let count = 0; count < 4; count++) await expectFailure(payWith('0002'), 'card-declined');
  await expectFailure(payWith('4242'), 'too-many-declines');
});
