import * as market from '@/lib/market/admin/reports';
import { asAdmin, createAdminStore } from './session';

export const useReportCases = createAdminStore(market.listReportCases);
export const dismissReport = asAdmin(market.dismissReport);
