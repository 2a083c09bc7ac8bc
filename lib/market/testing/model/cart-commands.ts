import { acceptCartChanges, addToCart, removeFromCart } from '@/lib/market/cart/cart';
import { getCart } from '@/lib/market/cart/cart-lines';
import { placeOrder } from '@/lib/market/orders/checkout';
import { getOrder } from '@/lib/market/orders/orders';
import { edit } from '../selling';
import { ADDRESS, CARD, checkOut, expectFailure } from '../steps';
import { costOf, isOnShow, sumOf, type Item, type Member } from './model';
import { attempt, notForSale, pickGoods, typed, type Command } from './turn';

function setUnits(buyer: Member, item: Item, units: number) {
  if (units > 0) buyer.cart.set(item, units);
  else buyer.cart.delete(item);
}

export const add: Command = async (turn) => {
  const { me, dice } = turn;
  const item = (dice.oneIn(3) && dice.pick([...me.cart.keys()])) || pickGoods(turn);
  if (!item) return;
  const units = me.cart.get(item) ?? 0;
  const refusal =
    (isOnShow(item) && item.seller === me && 'own-listing') ||
    notForSale(item) ||
    (units >= item.stock && 'stock-limit');
  return attempt(refusal, addToCart(me.token, item.id), () => setUnits(me, item, units + 1));
};

export const remove: Command = async ({ dice, me }) => {
  const item = dice.pick([...me.cart.keys()]);
  if (!item) return;
  const line = (await getCart(me.token)).items.find(({ listingId }) => listingId === item.id)!;
  return attempt(false, removeFromCart(me.token, line.id, 1), () =>
    setUnits(me, item, me.cart.get(item)! - 1),
  );
};

/** A new price behind a lower stock is pointed out separately, so it can take two presses. */
async function updateCart(me: Member) {
  let cart = await getCart(me.token);
  for (let press = 0; press < 2 && cart.hasChanges; press++) {
    await acceptCartChanges(me.token, cart.items);
    cart = await getCart(me.token);
  }
  for (const [item, units] of me.cart)
    setUnits(me, item, isOnShow(item) ? Math.min(units, item.stock) : 0);
  expect(cart).toMatchObject({
    hasChanges: false,
    itemCount: sumOf([...me.cart.values()], (units) => units),
  });
  return cart;
}

export const pay: Command = async ({ model, me }) => {
  await updateCart(me);
  const bill = model.bill(me);
  return attempt(bill.length === 0 && 'cart-empty', checkOut(me.token), async (orderId) => {
    const order = (await getOrder(me.token, orderId))!;
    expect(order.totalAmount).toBe(costOf(bill));
    for (const { item, quantity } of bill) {
      item.stock -= quantity;
      const bid = model.bidOn(item, me, 'accepted');
      if (bid) bid.state = 'closed';
    }
    for (const seller of new Set(bill.map(({ item }) => item.seller))) {
      const { id } = order.parcels.find(({ sellerId }) => sellerId === seller.id)!;
      const lines = bill.filter(({ item }) => item.seller === seller);
      model.shipments.push({ id, orderId, buyer: me, seller, status: 'processing', lines });
      seller.unreadNotifications++;
    }
    me.unreadNotifications++;
    me.cart.clear();
  });
};

export const payAfterPriceRise: Command = async ({ model, dice, me }) => {
  const { items: agreed } = await updateCart(me);
  const item = dice.pick([...me.cart.keys()].filter((held) => !model.bidOn(held, me, 'accepted')));
  if (!item) return;
  item.price += 1;
  await edit(item.seller.token, item.id, { price: typed(item.price) });
  const checkout = { address: ADDRESS, card: CARD, agreed };
  await expectFailure(placeOrder(me.token, checkout), 'cart-changed');
  return 'done';
};
