import * as market from '@/lib/market/admin/messages';
import { asAdmin, createAdminStore } from './session';

export const useReportCases = createAdminStore(market.listReportCases);
export const useAllMessages = createAdminStore(market.listAllMessages);
export const openThread = asAdmin(market.openThread);
export const removeMessage = asAdmin(market.removeMessage);
export const dismissReport = asAdmin(market.dismissReport);
