import { getOrder, listOrders } from '@/lib/market/orders';
import * as parcels from '@/lib/market/parcels';
import { getSale, listSales } from '@/lib/market/sales';
import { withSession } from './commands';
import { createLiveStore } from './live-store';

export const useOrders = createLiveStore(listOrders);
export const useOrder = createLiveStore(getOrder);
export const useSales = createLiveStore(listSales, { keepPrevious: true });
export const useSale = createLiveStore(getSale);

export const moveParcel = withSession(parcels.moveParcel);
export const reviewParcel = withSession(parcels.reviewParcel);
