import * as market from '@/lib/market/admin/overview';
import { createAdminStore } from './session';

export const useOverview = createAdminStore(market.getOverview);
export const useAuditLog = createAdminStore(market.listAuditLog);
