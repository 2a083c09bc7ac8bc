import * as market from '@/lib/market/orders';
import { createLiveStore } from './live-store';

export const useOrders = createLiveStore(market.listOrders, { keepForBack: true });
