import { isAvailable } from '@/lib/domain/catalog/catalog-entry';
import { sum, type Ore } from '@/lib/domain/money';
import { isSale } from '@/lib/domain/orders/parcel';
import { sortedEntries } from '@/lib/storage/browser/search-index';
import { readAs, type Token } from '../actor';

export interface DashboardFigures {
  activeListings: number;
  totalSales: Ore;
  parcelsToShip: number;
}

export async function getDashboard(token: Token): Promise<DashboardFigures> {
  const entries = await sortedEntries('newest');
  return readAs(token, async (tables, { id }) => {
    const parcels = await tables.where('parcels', 'sellerId', id);
    const active = entries.filter((entry) => entry.sellerId === id && isAvailable(entry));
    return {
      activeListings: active.length,
      totalSales: sum(parcels.filter(isSale).map((parcel) => parcel.subtotal)),
      parcelsToShip: parcels.filter(({ status }) => status === 'processing').length,
    };
  });
}
