import { newId } from '@/lib/crypto/web-crypto';
import type { Account } from '@/lib/domain/account/account';
import { DEFAULT_SECURITY } from '@/lib/domain/admin/security';
import type { Listing } from '@/lib/domain/catalog/listing';
import { kronor } from '@/lib/domain/money';
import { composeOrder } from '@/lib/domain/orders/purchase';
import { booksOfPastSale } from '@/lib/domain/payments/past-sales';
import { addTime, MINUTE, now } from '@/lib/domain/time';
import { sampleListings } from '@/lib/samples/listings';
import { sampleAccounts } from '@/lib/samples/people';
import { digest } from '@/lib/server/secrets';
import { tidy } from '@/lib/server/upkeep';
import { putAll } from '@/lib/storage/helpers';
import type { PostgresStore } from '@/lib/storage/postgres/postgres-store';
import { runSql } from '@/lib/storage/postgres/testing/cluster';
import type { Store } from '@/lib/storage/store';
import type { Rows } from '@/lib/storage/tables/tables';

export const MEMBERS = 2000;
const ABANDONED_CARTS = 10_000;
const BATCH = 5000;

export const CARD = { brand: 'visa', last4: '4242' };
export const ADDRESS = {
  name: 'Sample Buyer',
  email: 'buyer@example.com',
  address: 'Storgatan 1',
  postalCode: '114 55',
  city: 'Stockholm',
};

const COLOURS =
  'amber ivory plum slate coral olive indigo copper blush charcoal teal rust pearl moss sand wine'.split(
    ' ',
  );
const MATERIALS =
  'silk velvet linen leather satin cotton walnut brass glass wool suede lace bamboo'.split(' ');
const THINGS =
  'robe candle mask box throw kimono journal mirror cushion slip corset lamp diffuser scarf tray bottle blanket'.split(
    ' ',
  );

const nth = <Item>(items: Item[], index: number): Item => items[index % items.length] as Item;

/** Common words, and a maker's name that one listing in 5,000 has. */
export function wordsFor(
  index: number,
): [colour: string, material: string, thing: string, maker: string] {
  return [
    nth(COLOURS, index),
    nth(MATERIALS, index),
    nth(THINGS, index),
    digest(String(index % 5000)).slice(0, 7),
  ];
}

/** The id of a member, and also the token of their session. */
export const memberId = (index: number): string => `member-${index % MEMBERS}`;
export const listingId = (index: number): string => `listing-${index}`;

export function addMembers(store: Store): Promise<void> {
  const sample = nth<Account>(sampleAccounts(now()), 0);
  const ids = Array.from({ length: MEMBERS }, (_, index) => memberId(index));
  return store.write((tables) =>
    putAll(tables, {
      accounts: ids.map((id) => ({ ...sample, id, username: id, email: `${id}@example.com` })),
      sessions: ids.map((id) => ({
        token: digest(id),
        role: 'member',
        holderId: id,
        remembered: true,
        lastActiveAt: now(),
      })),
      cartLines: Array.from({ length: ABANDONED_CARTS }, (_, index) => ({
        ...{ id: newId(), ownerId: `${memberId(index)}-${index}`, listingId: listingId(index) },
        ...{ offerId: null, quantity: 1, agreedPrice: kronor(100), createdAt: now() },
      })),
      settings: [{ key: 'security', ...DEFAULT_SECURITY, sessionTimeout: 600 }],
    }),
  );
}

/** Buys every tenth listing, at the time that it was listed. */
function ordersFor(listings: Listing[]): Rows {
  const seller = nth<Account>(sampleAccounts(now()), 0);
  const composed = listings
    .filter((_, index) => index % 10 === 0)
    .map((listing, index) =>
      composeOrder({
        ...{ id: newId(), buyerId: memberId(index), createdAt: listing.createdAt, newId },
        ...{ provider: 'test-cards', paymentReference: null },
        ...{ card: CARD, shippingAddress: { ...ADDRESS, country: 'Sweden' } },
        items: [
          {
            ...{ listing, seller: { ...seller, id: listing.sellerId } },
            ...{ quantity: 1, unitPrice: listing.price, offerId: null },
          },
        ],
      }),
    );
  return {
    orders: composed.map(({ order }) => order),
    parcels: composed.flatMap(({ parcels }) => parcels),
    orderLines: composed.flatMap(({ lines }) => lines),
    ledger: composed.flatMap(({ parcels, lines }) =>
      parcels.flatMap((parcel) => booksOfPastSale({ ...parcel, lines }, now()).ledger),
    ),
  };
}

/** With their orders. The indexes are made afterwards, which is quicker. */
export async function addListings(
  store: PostgresStore,
  url: string,
  count: number,
  change: Partial<Listing> = {},
): Promise<void> {
  const samples = sampleListings(now(), sampleAccounts(now()));
  function listingAt(index: number): Listing {
    const createdAt = addTime(now(), -index * MINUTE);
    return {
      ...nth(samples, index),
      ...{
        id: listingId(index),
        leadId: listingId(index),
        sellerId: memberId(index),
        title: wordsFor(index).join(' '),
      },
      ...{ price: kronor(50 + ((index * 7919) % 3000)), stock: 5, createdAt, updatedAt: createdAt },
      ...change,
    };
  }
  const indexes = await runSql<{ indexname: string; indexdef: string }>(
    url,
    "select indexname, indexdef from pg_indexes where tablename = 'listings' and indexname <> 'listings_pkey'",
  );
  await runSql(url, `drop index ${indexes.map(({ indexname }) => indexname).join()}`);
  for (let first = 0; first < count; first += BATCH) {
    const listings = Array.from({ length: Math.min(BATCH, count - first) }, (_, offset) =>
      listingAt(first + offset),
    );
    await store.write((tables) => putAll(tables, { listings, ...ordersFor(listings) }));
  }
  await Promise.all(indexes.map(({ indexdef }) => runSql(url, indexdef)));
  // A running shop would have done both as it grew.
  await tidy(store);
  await runSql(url, 'vacuum analyze');
}
