import * as market from '@/lib/market/admin/backup';
import { asAdmin } from './session';

export const makeBackup = asAdmin(market.makeBackup);
export const restoreBackup = asAdmin(market.restoreBackup);
export const resetToSampleData = asAdmin(market.resetToSampleData);
