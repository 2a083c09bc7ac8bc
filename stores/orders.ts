import { getOrder, listOrders } from '@/lib/market/orders';
import * as parcels from '@/lib/market/parcels';
import { getSale, listSales } from '@/lib/market/sales';
import { createLiveStore } from './live-store';
import { withSession } from './session';

export const useOrders = createLiveStore(listOrders);
export const useOrder = createLiveStore(getOrder);
export const useSales = createLiveStore(listSales, { keepPrevious: true });
export const useSale = createLiveStore(getSale);

export const moveParcel = withSession(parcels.moveParcel);
export const reviewParcel = withSession(parcels.reviewParcel);
