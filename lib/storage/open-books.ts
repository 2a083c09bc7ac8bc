import { booksOfPastSale } from '@/lib/domain/payments/past-sales';
import { now } from '@/lib/domain/time';
import type { RowReads, RowWrites } from './store';

/** Version 1 had no ledger. This writes one for its orders, and leaves any other alone. */
export async function openBooks(tables: RowReads & RowWrites): Promise<void> {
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
