import { newestFirst } from '@/lib/domain/time';
import { listingsCsv, parcelsCsv } from '@/lib/spreadsheet/exports';
import { readAs, type Token } from '../actor';
import { describeParcel } from '../orders/order-details';

export function exportListings(token: Token): Promise<Blob> {
  return readAs(token, async (tables, seller) =>
    listingsCsv((await tables.where('listings', 'sellerId', seller.id)).sort(newestFirst)),
  );
}

export function exportSales(token: Token): Promise<Blob> {
  return readAs(token, async (tables, seller) => {
    const parcels = (await tables.where('parcels', 'sellerId', seller.id)).sort(newestFirst);
    return parcelsCsv(
      await Promise.all(parcels.map((parcel) => describeParcel(tables, parcel, 'seller'))),
      { withAddress: true },
    );
  });
}
