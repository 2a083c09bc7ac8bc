import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { call } from '../market';
import { edit } from '../selling';
import { ADDRESS, CARD, checkOut, expectFailure } from '../steps';
import { costOf, deadlineIn, isBlocked, isOnShow, sumOf, type Item, type Member } from './model';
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
    (isOnShow(item) && me.blocked.has(item.seller) && 'seller-blocked') ||
    (isOnShow(item) && item.seller.blocked.has(me) && 'cannot-buy') ||
    notForSale(item) ||
    (units >= item.stock && 'stock-limit');
  return attempt(refusal, call(me.token, 'cart.addToCart', { listingId: item.id }), () =>
    setUnits(me, item, units + 1),
  );
};

export const remove: Command = async ({ dice, me }) => {
  const item = dice.pick([...me.cart.keys()]);
  if (!item) return;
  const line = (await call(me.token, 'cart.getCart')).items.find(
    ({ listingId }) => listingId === item.id,
  )!;
  return attempt(false, call(me.token, 'cart.removeFromCart', { lineId: line.id, units: 1 }), () =>
    setUnits(me, item, me.cart.get(item)! - 1),
  );
};

/** A new price behind a lower stock is pointed out separately, so it can take two presses. */
async function updateCart(me: Member) {
  let cart = await call(me.token, 'cart.getCart');
  for (let press = 0; press < 2 && cart.hasChanges; press++) {
    await call(me.token, 'cart.acceptCartChanges', { seen: agreedItemsOf(cart) });
    cart = await call(me.token, 'cart.getCart');
  }
  for (const [item, units] of me.cart)
    setUnits(
      me,
      item,
      isOnShow(item) && !isBlocked(me, item.seller) ? Math.min(units, item.stock) : 0,
    );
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
    const order = (await call(me.token, 'orders.getOrder', { orderId }))!;
    expect(order.totalAmount).toBe(costOf(bill));
    for (const { item, quantity } of bill) {
      item.stock -= quantity;
      const bid = model.bidOn(item, me, 'accepted');
      if (bid) bid.state = 'closed';
    }
    for (const seller of new Set(bill.map(({ item }) => item.seller))) {
      const { id } = order.parcels.find(({ sellerId }) => sellerId === seller.id)!;
      const lines = bill.filter(({ item }) => item.seller === seller);
      model.shipments.push({
        id,
        orderId,
        buyer: me,
        seller,
        status: 'processing',
        lines,
        refunded: 0,
        deadline: deadlineIn(7),
      });
      seller.unreadNotifications++;
    }
    me.unreadNotifications++;
    me.cart.clear();
  });
};

export const payAfterPriceRise: Command = async ({ model, dice, me }) => {
  const agreed = agreedItemsOf(await updateCart(me));
  const item = dice.pick([...me.cart.keys()].filter((held) => !model.bidOn(held, me, 'accepted')));
  if (!item) return;
  item.price += 1;
  await edit(item.seller.token, item.id, { price: typed(item.price) });
  const checkout = { address: ADDRESS, card: CARD, agreed };
  await expectFailure(call(me.token, 'orders.placeOrder', checkout), 'cart-changed');
  return 'done';
};
