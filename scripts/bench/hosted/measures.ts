import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { DEMO_ADMIN } from '@/lib/domain/account/demo-accounts';
import { agreedItemsOf } from '@/lib/domain/cart/cart';
import { NO_FILTER, type CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import { report } from '../report.mjs';
import { ADDRESS, CARD, listingId, memberId, MEMBERS, wordsFor } from './grow';
import { percentile, saturate, timeOf, type Load } from './load';

const MESSAGES = 300;
const VISITS = 20;

export const as = (member: number): string => `sammet_session=${memberId(member)}`;
/** Walks the listings in an order that no cache can guess. */
const scattered = (index: number, size: number): number => (index * 7919) % size;

/** By turns: two common words, three, a rare word, and one that no listing has. */
function searchFor(index: number): string {
  const [colour, material, thing, maker] = wordsFor(index);
  return (
    [`${colour} ${thing}`, `${material} ${thing} ${colour}`, maker, `${thing} q${index}z`][
      index % 4
    ] ?? ''
  );
}

export async function purchase(load: Load, index: number, size: number): Promise<void> {
  const listing = scattered(index, size);
  const buyer = as(listing + 1);
  await load.call(buyer, 'cart.addToCart', { listingId: listingId(listing) });
  const agreed = agreedItemsOf(await load.call(buyer, 'cart.getCart'));
  await load.call(buyer, 'orders.placeOrder', { address: ADDRESS, card: CARD, agreed });
}

export async function measureThroughput(load: Load, size: number): Promise<void> {
  const empty = await saturate(async () => text(await load.send('nothing', '', '{}')));
  report('Answers from an empty route', empty.rate, '/s');

  const reads = await saturate((index) =>
    load.call('', 'catalog.getProduct', { listingId: listingId(scattered(index, size)) }),
  );
  report('Product reads', reads.rate, '/s');

  const searches = await saturate((index) =>
    load.call('', 'catalog.searchProducts', {
      filter: { ...NO_FILTER, searchQuery: searchFor(index) },
    }),
  );
  report('Searches', searches.rate, '/s');
  report('  95th percentile', searches.p95, 'ms');

  const purchases = await saturate((index) => purchase(load, index, size));
  report('Purchases: add to cart, read it, order', purchases.rate, '/s');
}

/** `whileOpen` runs before the streams close. */
export async function measureStreams(load: Load, whileOpen: () => void): Promise<void> {
  const streams = [];
  for (let member = 0; member < MEMBERS; member++)
    streams.push((await load.send('events', as(member))).resume());

  const times = [];
  for (const [seller, stream] of streams.slice(0, MESSAGES).entries()) {
    const buyer = as(seller + MESSAGES);
    const threadId = await load.call(buyer, 'messages.contactSeller', {
      listingId: listingId(seller),
    });
    async function hear(): Promise<void> {
      while (!String(await once(stream, 'data')).includes(`:${memberId(seller)}"`));
    }
    // Once the seller has been answered, word of the new thread has passed.
    await load.call(as(seller), 'messages.getThread', { threadId });
    times.push(
      await timeOf(() =>
        Promise.all([
          hear(),
          load.call(buyer, 'messages.sendMessage', { threadId, message: 'Hello' }),
        ]),
      ),
    );
  }
  report('A message on the other’s stream, 95th percentile', percentile(times, 0.95), 'ms');
  whileOpen();
  for (const stream of streams) stream.destroy();
}

export async function signInAsStaff(load: Load): Promise<string> {
  const signedIn = await load.send('admin.signIn', '', JSON.stringify(DEMO_ADMIN));
  const cookies = signedIn.resume().headers['set-cookie'] ?? [];
  return cookies.map((line) => line.split(';')[0]).join('; ');
}

export async function measurePages(load: Load, size: number): Promise<void> {
  const staff = await signInAsStaff(load);
  const search = (filter: Partial<CatalogFilter>): Promise<unknown> =>
    load.call('', 'catalog.searchProducts', { filter: { ...NO_FILTER, ...filter } });

  const pages: Record<string, (index: number) => Promise<unknown>> = {
    Search: (index) => search({ searchQuery: searchFor(index) }),
    'Search, by price': (index) => search({ searchQuery: searchFor(index), sortBy: 'price-asc' }),
    'Search, by views': (index) => search({ searchQuery: searchFor(index), sortBy: 'most-viewed' }),
    'Search, two letters that match nothing': (index) =>
      search({ searchQuery: `q${'jxzw'[index % 4]}` }),
    'Search, two common letters': (index) => search({ searchQuery: `${'aeio'[index % 4]}n` }),
    'Category and price': (index) =>
      search({ category: ['toys-accessories'], minPrice: 100 + index, maxPrice: 400 }),
    'Search, by best match': (index) =>
      search({ searchQuery: searchFor(index), sortBy: 'best-match' }),
    'Best match, words that go together': (index) =>
      search({ searchQuery: index % 2 ? 'silk robe' : 'morgonrock siden', sortBy: 'best-match' }),
    'Search, for a compound': (index) =>
      search({ searchQuery: wordsFor(index).slice(1, 3).join('') }),
    'Search, in Swedish': (index) =>
      search({ searchQuery: ['kläder', 'läder', 'böcker', 'sidenrock', 'oljor'][index % 5] }),
    'Search, misspelt': (index) => search({ searchQuery: `${wordsFor(index)[2]}q` }),
    Suggestions: (index) =>
      load.call('', 'catalog.suggest', { searchQuery: searchFor(index).slice(0, -1) }),
    'Filters with counts': (index) =>
      load.call('', 'catalog.listFacets', {
        filter: { searchQuery: searchFor(index), size: index % 3 ? [] : ['M'] },
      }),
    'Related products': (index) =>
      load.call('', 'catalog.listRelated', { listingId: listingId(scattered(index, size)) }),
    'My Listings': (index) =>
      load.call(as(index), 'selling.listOwnListings', {
        tab: 'all',
        searchQuery: index % 2 ? 'silk' : '',
      }),
    'A member’s dashboard': (index) => load.call(as(index), 'account.getDashboard'),
    'My Orders': (index) => load.call(as(index), 'orders.listOrders', {}),
    Sales: (index) => load.call(as(index * 10), 'orders.listSales', { tab: 'all' }),
    'Admin orders': (index) =>
      load.call(staff, 'admin.listAllOrders', { tab: 'all', page: index + 1 }),
    'Admin dashboard': () => load.call(staff, 'admin.getOverview'),
    'Admin products': (index) =>
      load.call(staff, 'admin.listProducts', { tab: 'approved', searchQuery: '', page: index + 1 }),
    'Admin products, searched': (index) =>
      load.call(staff, 'admin.listProducts', { tab: 'approved', searchQuery: searchFor(index) }),
    'Admin users': () =>
      load.call(staff, 'admin.listUsers', { searchQuery: '', sortBy: 'listings' }),
    'Admin analytics': () => load.call(staff, 'admin.getAnalytics'),
  };
  for (const [name, open] of Object.entries(pages)) {
    const times = [];
    for (let index = 0; index < VISITS; index++) times.push(await timeOf(() => open(index)));
    report(`${name}, 95th percentile`, percentile(times, 0.95), 'ms');
    report('  the slowest', Math.max(...times), 'ms');
  }
}
