import type { ParcelDetails } from '@/lib/domain/orders/order';
import { call } from '../market';
import { everyPage, expectFailure } from '../steps';
import {
  barrier,
  costOf,
  feeOf,
  isOnShow,
  splitOf,
  sumOf,
  unreadIn,
  type Member,
  type Model,
  type Shipment,
} from './model';

export async function checkUnread(model: Model, me: Member) {
  const talks = model.talks.filter(({ between }) => between.includes(me));
  expect(await call(me.token, 'notifications.countUnread')).toEqual({
    messages: sumOf(talks, (talk) => unreadIn(talk, me)),
    notifications: me.unreadNotifications,
  });
}

async function checkListings(model: Model, me: Member) {
  for (const item of model.items) {
    const isMine = item.seller === me && item.state !== 'deleted';
    const facts = expect.objectContaining({ price: item.price, stock: item.stock });
    expect(await call(me.token, 'selling.getOwnListing', { listingId: item.id })).toEqual(
      isMine ? facts : null,
    );
    expect(await call(me.token, 'catalog.getProduct', { listingId: item.id })).toEqual(
      isMine || isOnShow(item) ? facts : null,
    );
    if (!isOnShow(item))
      expect(await call(null, 'catalog.getProduct', { listingId: item.id })).toBeNull();
  }
}

async function checkCart(me: Member) {
  const units: Record<string, number> = {};
  for (const { listingId, quantity } of (await call(me.token, 'cart.getCart')).items)
    units[listingId] = (units[listingId] ?? 0) + quantity;
  expect(units).toEqual(Object.fromEntries([...me.cart].map(([{ id }, count]) => [id, count])));
}

function expectParcels(parcels: ParcelDetails[], shipments: Shipment[]) {
  const found = parcels.map(({ id, status, subtotal, fee, money }) => [
    id,
    status,
    subtotal,
    fee,
    money,
  ]);
  const wanted = shipments.map((shipment) => {
    const { id, status, lines, refunded } = shipment;
    const { revenue, fee, share: proceeds } = splitOf(shipment);
    return [id, status, costOf(lines), feeOf(lines), { refunded, revenue, fee, proceeds }];
  });
  expect(found.sort()).toEqual(wanted.sort());
}

async function checkMoney({ shipments, items }: Model, me: Member) {
  const bought = shipments.filter(({ buyer }) => buyer === me);
  const orders = await everyPage((page) => call(me.token, 'orders.listOrders', { page }));
  expectParcels(
    orders.flatMap(({ parcels }) => parcels),
    bought,
  );
  expect(sumOf(orders, (order) => order.totalAmount)).toBe(
    sumOf(bought, ({ lines }) => costOf(lines)),
  );

  const sold = shipments.filter(({ seller }) => seller === me);
  expectParcels(
    await everyPage((page) => call(me.token, 'orders.listSales', { tab: 'all', page })),
    sold,
  );
  const { held, due, paid } = await call(me.token, 'payments.getPayouts');
  const sharesThat = (areReleased: boolean) =>
    sumOf(sold, (shipment) =>
      (shipment.status === 'completed') === areReleased ? splitOf(shipment).share : 0,
    );
  // A server may not have got to the payout yet.
  expect([held, due + paid]).toEqual([sharesThat(false), sharesThat(true)]);
  expect(await call(me.token, 'account.getDashboard')).toEqual({
    totalSales: sumOf(sold, (shipment) => splitOf(shipment).revenue),
    parcelsToShip: sold.filter(({ status }) => status === 'processing').length,
    activeListings: items.filter((item) => item.seller === me && isOnShow(item) && item.stock > 0)
      .length,
  });

  for (const { id, orderId, buyer, seller } of shipments.slice(-10)) {
    expect((await call(me.token, 'orders.getOrder', { orderId })) !== null).toBe(buyer === me);
    expect((await call(me.token, 'orders.getSale', { parcelId: id })) !== null).toBe(seller === me);
  }
}

async function checkTalks(model: Model, me: Member) {
  for (const talk of model.talks) {
    const thread = await call(me.token, 'messages.getThread', { threadId: talk.id });
    if (!talk.between.includes(me)) {
      expect(thread).toBeNull();
      await expectFailure(
        call(me.token, 'messages.listMessages', { threadId: talk.id }),
        'not-yours',
      );
      continue;
    }
    const other = talk.between.find((member) => member !== me)!;
    expect(thread).toMatchObject({
      unreadCount: unreadIn(talk, me),
      barrier: barrier(me, other) || null,
    });
    const messages = await call(me.token, 'messages.listMessages', { threadId: talk.id });
    expect(messages.map(({ senderId, content }) => [senderId, content])).toEqual(
      talk.messages.map(({ from, text }) => [from.id, text]),
    );
  }
}

/** Everything that one member can see, and what they must not. */
export async function checkEverything(model: Model, me: Member) {
  await checkListings(model, me);
  await checkCart(me);
  await checkMoney(model, me);
  await checkTalks(model, me);
  await checkUnread(model, me);
}
