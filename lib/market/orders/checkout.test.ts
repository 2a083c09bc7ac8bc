import { acceptCartChanges, addToCart, removeFromCart } from '../cart/cart';
import { getCart } from '../cart/cart-lines';
import { getProduct } from '../catalog/product';
import { ADDRESS, buy, CARD, checkOut, expectFailure, newMember, signInAs } from '../testing/steps';
import { placeOrder } from './checkout';
import { listOrders } from './orders';

const stockOf = async (id: string) => (await getProduct(null, id))?.stock;

test('one checkout makes one order with a parcel per seller, lowers stock and empties the cart', async () => {
  const buyer = await newMember('buyer');
  await buy(buyer, '1', '1', '10', '3');

  const [order] = (await listOrders(buyer, 1)).items;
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
  expect((await getCart(buyer)).items).toEqual([]);
});

test('paying twice at once makes one order', async () => {
  const buyer = await newMember('buyer');
  await addToCart(buyer, '1');
  const outcomes = await Promise.allSettled([checkOut(buyer), checkOut(buyer)]);
  expect(outcomes).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'cart-empty' } }]);
  expect(await stockOf('1')).toBe(7);
});

test('a line that sold out stops the whole order until the buyer has seen it', async () => {
  const [slow, quick] = [await newMember('slow'), await newMember('quick')];
  await addToCart(slow, '1');
  await addToCart(slow, '13');
  await buy(quick, '13');

  await expectFailure(checkOut(slow), 'cart-changed');
  expect(await stockOf('1')).toBe(8);
  const cart = await getCart(slow);
  expect(cart.items.find((item) => item.listingId === '13')?.change).toEqual({ kind: 'sold' });
  await acceptCartChanges(slow, cart.items);
  await checkOut(slow);
  expect((await listOrders(slow, 1)).items).toMatchObject([{ totalAmount: 129900 }]);
});

test('nothing is bought that the buyer did not see', async () => {
  const buyer = await newMember('buyer');
  await addToCart(buyer, '1');
  const agreed = (await getCart(buyer)).items;
  await addToCart(buyer, '1');
  await expectFailure(placeOrder(buyer, { address: ADDRESS, card: CARD, agreed }), 'cart-changed');
});

test('the cart refuses more than the stock, sold items and one’s own', async () => {
  const seller = await signInAs('demo_seller');
  await addToCart(seller, '13');
  await expectFailure(addToCart(seller, '13'), 'stock-limit');

  await expectFailure(addToCart(seller, '15'), 'listing-sold');
  await expectFailure(addToCart(seller, '6'), 'own-listing');
  await expectFailure(addToCart(seller, 'nothing'), 'listing-not-found');
  expect((await getCart(seller)).itemCount).toBe(1);
});

test('a guest’s cart joins the account’s at sign-in, within the stock', async () => {
  const buyer = await signInAs('demo_buyer');
  for (const token of [buyer, null]) {
    await addToCart(token, '1');
    await addToCart(token, '13');
  }
  await signInAs('demo_buyer');
  const quantities = (await getCart(buyer)).items.map((item) => [item.listingId, item.quantity]);
  expect(Object.fromEntries(quantities)).toEqual({ 1: 2, 13: 1 });
  expect((await getCart(null)).items).toEqual([]);
});

test('one account can neither see nor change another’s cart and orders', async () => {
  const [owner, other] = [await newMember('owner'), await newMember('other')];
  await buy(owner, '3');
  await addToCart(owner, '1');
  await removeFromCart(other, (await getCart(owner)).items[0].id);

  expect((await getCart(owner)).itemCount).toBe(1);
  expect((await getCart(other)).itemCount).toBe(0);
  expect((await listOrders(other, 1)).total).toBe(0);
  await expectFailure(listOrders(null, 1), 'signed-out');
});
