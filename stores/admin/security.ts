import * as market from '@/lib/market/admin/security';
import { asAdmin, createAdminStore } from './session';

export const useSecurity = createAdminStore(market.getSecurity);
export const saveSecurity = asAdmin(market.saveSecurity);
