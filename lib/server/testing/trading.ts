import { randomUUID } from 'node:crypto';
import { DEFAULT_SECURITY } from '@/lib/domain/admin/security';
import { toSecurityForm } from '@/lib/domain/admin/security-form';
import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { Dice } from '@/lib/market/testing/model/dice';
import { ADDRESS, CARD, everyPage, PASSWORD } from '@/lib/market/testing/steps';
import { Person } from './person';
import { sammet, type Shop } from './shop';

const TRADERS = ['alva', 'bosse', 'cleo', 'dante', 'ebba', 'frans'];
const STOCK = 12;

/** What the traders have been told has happened, to hold against what the shop says afterwards. */
export async function openMarket(shops: Shop[], database: Record<string, string>) {
  await sammet(['admin', 'add', 'olga'], database, PASSWORD);
  const staff = await new Person(shops[0]!).signInAsStaff('olga', PASSWORD);
  await staff.call('admin.saveSecurity', {
    form: { ...toSecurityForm(DEFAULT_SECURITY), rateLimit: '100000' },
  });

  const traders = await Promise.all(
    TRADERS.map(async (name, index) => {
      const person = await new Person(shops[index % shops.length]!).register(name);
      const price = 100 + index;
      const listingId = await person.list({ stock: String(STOCK), price: String(price) });
      return {
        name,
        person,
        listingId,
        price: price * 100,
        dice: new Dice(index + 1),
        orderIds: [] as string[],
        cancelledIds: new Set<string>(),
        said: [] as string[],
        readUpTo: new Map<string, number>(),
      };
    }),
  );
  return { traders, unanswered: new Set<string>() };
}

type Market = Awaited<ReturnType<typeof openMarket>>;
type Trader = Market['traders'][number];

/** Sends a call until it is answered, as the screens do. A refusal by the market's rules is null. */
function insistently({ unanswered }: Market, { person }: Trader): Person['call'] {
  return async (name, input) => {
    const key = { 'idempotency-key': randomUUID() };
    for (;;) {
      try {
        return await person.call(name, input, key);
      } catch ({ code = 'no-answer', status, message }) {
        if (status === 409) return null;
        if (code !== 'no-answer' && code !== 'offline') throw new Error(message);
        unanswered.add(code);
      }
    }
  };
}

async function takeTurn(market: Market, me: Trader, turn: number) {
  const call = insistently(market, me);
  const { listingId } = me.dice.pick(market.traders.filter((other) => other !== me))!;
  const action = me.dice.pick(['buy', 'buy', 'say', 'say', 'read', 'cancel']);

  if (action === 'buy') {
    await call('cart.addToCart', { listingId });
    const agreed = agreedItemsOf(await call('cart.getCart'));
    const orderId =
      agreed.length > 0 &&
      (await call('orders.placeOrder', { address: ADDRESS, card: CARD, agreed }));
    if (orderId) me.orderIds.push(orderId);
    else for (const { id } of agreed) await call('cart.removeFromCart', { lineId: id });
  } else if (action === 'say') {
    const threadId = await call('messages.contactSeller', { listingId });
    if (!threadId) return;
    me.said.push(`${me.name} says ${turn}`);
    await call('messages.sendMessage', { threadId, message: me.said.at(-1)! });
  } else if (action === 'read') {
    const thread = me.dice.pick((await call('messages.listThreads')).items);
    if (!thread) return;
    const { lastNumber } = (await call('messages.getThread', { threadId: thread.id }))!;
    await call('messages.markThreadRead', { threadId: thread.id, upTo: lastNumber });
    me.readUpTo.set(thread.id, lastNumber);
  } else {
    const sale = me.dice.pick(
      (await call('orders.listSales', { tab: 'all' })).items.filter(
        ({ id }) => !me.cancelledIds.has(id),
      ),
    );
    if (!sale) return;
    await call('orders.moveParcel', { parcelId: sale.id, action: 'cancel', reason: 'Broken' });
    me.cancelledIds.add(sale.id);
  }
}

/** Everyone takes their turns at once. `events` happen after that many turns in all. */
export async function trade(
  market: Market,
  turnsEach: number,
  events: Record<number, () => Promise<void>> = {},
) {
  let taken = 0;
  await Promise.all(
    market.traders.map(async (trader) => {
      for (let turn = 0; turn < turnsEach; turn++) {
        await takeTurn(market, trader, turn);
        await events[++taken]?.();
      }
    }),
  );
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export async function expectBooksToBalance({ traders }: Market) {
  const [paid, earned, heard] = [[] as number[], [] as number[], [] as string[]];
  for (const { person, name, listingId, price, orderIds, cancelledIds, readUpTo } of traders) {
    const orders = await everyPage((page) => person.call('orders.listOrders', { page }));
    expect(orders.map(({ id }) => id).sort()).toEqual(orderIds.toSorted());
    paid.push(...orders.map(({ totalAmount }) => totalAmount));

    const sales = await everyPage((page) => person.call('orders.listSales', { tab: 'all', page }));
    const unitsIn = (parcels: typeof sales) =>
      sum(parcels.flatMap(({ lines }) => lines.map(({ quantity }) => quantity)));
    earned.push(unitsIn(sales) * price);
    const { stock } = (await person.call('catalog.getProduct', { listingId }))!;
    expect([name, stock]).toEqual([
      name,
      STOCK - unitsIn(sales.filter(({ id }) => !cancelledIds.has(id))),
    ]);

    const { id } = (await person.account())!;
    let unread = 0;
    for (const { id: threadId } of (await person.call('messages.listThreads')).items) {
      const theirs = (await person.call('messages.listMessages', { threadId, from: 1 })).filter(
        ({ senderId, content }) => senderId !== id && content.includes(' says '),
      );
      heard.push(...theirs.map(({ content }) => content));
      unread += theirs.filter(({ number }) => number > (readUpTo.get(threadId) ?? 0)).length;
    }
    expect([name, (await person.call('notifications.countUnread')).messages]).toEqual([
      name,
      unread,
    ]);
  }
  expect(sum(paid)).toBe(sum(earned));
  expect(heard.sort()).toEqual(traders.flatMap(({ said }) => said).sort());
  expect(Math.min(paid.length, heard.length)).toBeGreaterThan(50);
}
