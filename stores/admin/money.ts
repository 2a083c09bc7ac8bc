import type { InputOf } from '@/lib/client/client';
import { sellerYearCsv } from '@/lib/spreadsheet/money-exports';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useMoney = liveQuery('admin.getMoney');
export const useChargebacks = liveQuery('admin.listChargebacks', { keepPrevious: true });
export const checkLedger = command('admin.checkLedger');

export const useFailingJobs = liveQuery('admin.listFailingJobs', { keepPrevious: true });
export const retryJob = command('admin.retryJob');
export const settleElsewhere = command('admin.settleElsewhere');
export const dropMail = command('admin.dropMail');

export async function exportSellerYear(input: InputOf<'admin.exportSellerYear'>): Promise<Blob> {
  return sellerYearCsv(await command('admin.exportSellerYear')(input));
}
