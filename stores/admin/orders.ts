import * as market from '@/lib/market/admin/orders';
import { asAdmin, createAdminStore } from './session';

export const useAnalytics = createAdminStore(market.getAnalytics);
export const useAllOrders = createAdminStore(market.listAllOrders);
export const setParcelStatus = asAdmin(market.setParcelStatus);

export const exportOrders = asAdmin(market.exportOrders);
