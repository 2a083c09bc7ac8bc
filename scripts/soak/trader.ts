import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { EMPTY_LISTING_FORM } from '@/lib/domain/selling/listing-form';
import { ADDRESS, CARD, wordsFor } from '../bench/hosted/grow';
import type { Books } from './books';
import type { Visitor } from './visitor';

const anyOf = <Item>(items: Item[]): Item | undefined =>
  items[Math.floor(Math.random() * items.length)];
const upTo = (most: number): number => 1 + Math.floor(Math.random() * most);

type Turn = (me: Visitor, books: Books) => Promise<unknown>;

/** Among the newest few, so that buyers meet, and goods sell out. */
const wanted = (books: Books): string => anyOf([...books.stock.keys()].slice(-30)) ?? '';

const browse: Turn = async (me) => {
  const [colour, , thing] = wordsFor(upTo(1000));
  const found = await me.call('catalog.searchProducts', {
    filter: { ...NO_FILTER, searchQuery: `${colour} ${thing}` },
  });
  const card = anyOf(found?.items ?? []);
  if (card) await me.call('catalog.getProduct', { listingId: card.id });
};

export const list: Turn = async (me, books) => {
  const stock = upTo(5);
  const form = {
    ...EMPTY_LISTING_FORM,
    title: wordsFor(upTo(1000)).join(' '),
    description: 'Kept in its box, and hardly used.',
    price: `${50 + upTo(2000)},${upTo(9)}0`,
    stock: String(stock),
    location: 'Kiruna',
    images: ['sample:vase' as const],
  };
  const listingId = await me.call('selling.saveListing', { form });
  if (listingId) books.stock.set(listingId, stock);
};

const buy: Turn = async (me, books) => {
  for (let items = upTo(2); items > 0; items--)
    await me.call('cart.addToCart', { listingId: wanted(books) });
  const cart = await me.call('cart.getCart');
  if (!cart || cart.items.length === 0) return;
  const orderId = await me.call('orders.placeOrder', {
    address: ADDRESS,
    card: CARD,
    agreed: agreedItemsOf(cart),
  });
  if (orderId) books.buy(orderId, cart.items);
  else for (const { id } of cart.items) await me.call('cart.removeFromCart', { lineId: id });
};

const serve: Turn = async (me, books) => {
  const sale = (await me.call('orders.listSales', { tab: 'all' }))?.items.findLast(
    ({ status }) => status === 'processing',
  );
  if (!sale) return;
  const parcelId = sale.id;
  if (upTo(5) > 1)
    return me.call('orders.moveParcel', {
      parcelId,
      action: 'ship',
      carrier: 'postnord',
      trackingNumber: 'SE123',
    });
  const answer = await me.call('orders.moveParcel', {
    parcelId,
    action: 'cancel',
    reason: 'It broke',
  });
  if (answer !== undefined) books.cancel(sale.lines);
};

const receive: Turn = async (me) => {
  const parcels = (await me.call('orders.listOrders'))?.items.flatMap((order) => order.parcels);
  const parcel = parcels?.find(({ status }) => status === 'shipped' || status === 'delivered');
  if (parcel)
    await me.call('orders.moveParcel', {
      parcelId: parcel.id,
      action: parcel.status === 'shipped' ? 'deliver' : 'complete',
    });
};

const talk: Turn = async (me, books) => {
  const threadId = await me.call('messages.contactSeller', { listingId: wanted(books) });
  if (!threadId) return;
  const answer = await me.call('messages.sendMessage', { threadId, message: books.question });
  if (answer !== undefined) books.questions += 1;
};

const TURNS = [browse, browse, browse, list, buy, buy, serve, serve, receive, receive, talk];

export const takeTurn: Turn = async (me, books) => anyOf(TURNS)?.(me, books);
