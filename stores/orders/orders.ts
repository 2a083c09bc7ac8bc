import { getOrder, listOrders } from '@/lib/market/orders/orders';
import * as parcels from '@/lib/market/orders/parcels';
import { getSale, listSales } from '@/lib/market/orders/sales';
import { withSession } from '../commands';
import { createLiveStore } from '../market/live-store';

export const useOrders = createLiveStore(listOrders);
export const useOrder = createLiveStore(getOrder);
export const useSales = createLiveStore(listSales, { keepPrevious: true });
export const useSale = createLiveStore(getSale);

export const moveParcel = withSession(parcels.moveParcel);
export const reviewParcel = withSession(parcels.reviewParcel);
