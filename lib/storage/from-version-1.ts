import { sellerFactsOf } from '@/lib/domain/account/account';
import { blankCase } from '@/lib/domain/orders/problem-case';
import { booksOfPastSale } from '@/lib/domain/payments/past-sales';
import { withBands } from '@/lib/domain/safety/report';
import { now } from '@/lib/domain/time';
import type { RowReads, RowWrites } from './store';

/** Version 1 had no ledger. This writes one for its orders, and leaves any other alone. */
async function openBooks(tables: RowReads & RowWrites): Promise<void> {
  async function isBooked(orderId: string, parcelId: string): Promise<boolean> {
    const entries = await tables.find('ledger', 'orderId', [orderId]);
    return entries.some((entry) => entry.parcelId === parcelId);
  }

  for await (const parcels of tables.scan('parcels')) {
    const books = await Promise.all(
      parcels.map(async (parcel) => {
        if (await isBooked(parcel.orderId, parcel.id)) return [];
        const lines = await tables.find('orderLines', 'parcelId', [parcel.id]);
        return booksOfPastSale({ ...parcel, lines }, now());
      }),
    );
    await tables.add(
      'ledger',
      books.flat().flatMap(({ ledger }) => ledger),
    );
    await tables.put(
      'jobs',
      books.flat().flatMap(({ jobs }) => jobs),
    );
  }
}

/** Version 1's listings did not repeat their sellers' names, which searches look in. */
async function nameSellers(tables: RowReads & RowWrites): Promise<void> {
  for await (const listings of tables.scan('listings')) {
    const ids = new Set(listings.map(({ sellerId }) => sellerId));
    const sellers = await tables.getMany('accounts', [...ids]);
    const facts = new Map(sellers.map((seller) => [seller.id, sellerFactsOf(seller)]));
    await tables.put(
      'listings',
      listings.map((listing) => ({ ...listing, ...facts.get(listing.sellerId) })),
    );
  }
}

/** Version 1 had only a note on a disputed parcel, and the moderators' queue goes by the cases. */
async function openCases(tables: RowReads & RowWrites): Promise<void> {
  const disputed = await tables.find('parcels', 'status,createdAt', ['disputed']);
  const cases = disputed.map(blankCase);
  const present = await tables.getMany(
    'problemCases',
    disputed.map(({ id }) => id),
  );
  await tables.put(
    'problemCases',
    cases.filter(({ parcelId }) => !present.some((other) => other.parcelId === parcelId)),
  );
}

async function queueReports(tables: RowReads & RowWrites): Promise<void> {
  const open = await tables.find('reports', 'status', ['open']);
  for (const id of new Set(open.map(({ targetId }) => targetId)))
    await tables.put('reports', withBands(open.filter(({ targetId }) => targetId === id)));
}

/** The part of the upgrade that needs other rows, and so comes after `upgrades.ts` has had each. */
export async function completeVersion1(tables: RowReads & RowWrites): Promise<void> {
  await openBooks(tables);
  await nameSellers(tables);
  await openCases(tables);
  await queueReports(tables);
}
