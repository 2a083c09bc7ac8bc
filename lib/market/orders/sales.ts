import type { ParcelDetails } from '@/lib/domain/orders/order';
import { mapPage, paginate, type Page } from '@/lib/domain/paging';
import { newestFirst } from '@/lib/domain/time';
import { readAs, type Token } from '../actor';
import { describeParcel } from './order-details';

export interface Sales extends Page<ParcelDetails> {
  counts: { all: number; toShip: number };
}

/** A seller's own parcels. The rest of each order is not theirs to see. */
export function listSales(token: Token, tab: keyof Sales['counts'], page: number): Promise<Sales> {
  return readAs(token, async (tables, seller) => {
    const all = (await tables.where('parcels', 'sellerId', seller.id)).sort(newestFirst);
    const toShip = all.filter(({ status }) => status === 'processing');
    const parcels = await mapPage(paginate({ all, toShip }[tab], page), (parcel) =>
      describeParcel(tables, parcel, 'seller'),
    );
    return { ...parcels, counts: { all: all.length, toShip: toShip.length } };
  });
}

export function getSale(token: Token, parcelId: string): Promise<ParcelDetails | null> {
  return readAs(token, async (tables, seller) => {
    const parcel = await tables.get('parcels', parcelId);
    return parcel?.sellerId === seller.id ? describeParcel(tables, parcel, 'seller') : null;
  });
}
