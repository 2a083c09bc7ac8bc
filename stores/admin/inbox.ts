import * as market from '@/lib/market/admin/inbox';
import { asAdmin, createAdminStore } from './session';

export const useInbox = createAdminStore(market.listInbox);
export const setInboxStatus = asAdmin(market.setInboxStatus);
