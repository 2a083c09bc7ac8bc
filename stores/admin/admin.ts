import { parcelsCsv } from '@/lib/spreadsheet/exports';
import { askedOnce } from '../market/asked-once';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

/** A table stays on screen while its next page, tab or search loads. */
const STEADY = { keepPrevious: true };

export const useOverview = liveQuery('admin.getOverview');
export const useAuditLog = liveQuery('admin.listAuditLog', STEADY);

export const useUsers = liveQuery('admin.listUsers', STEADY);
export const suspendUser = command('admin.suspendUser');
export const activateUser = command('admin.activateUser');
export const deleteUser = command('admin.deleteUser');

export const useModeratedListings = liveQuery('admin.listProducts', STEADY);
export const approveListings = command('admin.approveListings');
export const rejectListing = command('admin.rejectListing');

export const useAnalytics = liveQuery('admin.getAnalytics', STEADY);
export const useAllOrders = liveQuery('admin.listAllOrders', STEADY);
export const setParcelStatus = command('admin.setParcelStatus');
export const refundParcel = command('admin.refundParcel');

export async function exportOrders(): Promise<Blob> {
  return parcelsCsv(await command('admin.exportOrders')(), { withAddress: false });
}

export const useAllMessages = askedOnce(command('admin.listAllMessages'));
export const openParcelThread = command('admin.openParcelThread');
export const openThread = command('admin.openThread');
export const removeMessage = command('admin.removeMessage');

export const useReportCases = liveQuery('admin.listReportCases', STEADY);
export const dismissReport = command('admin.dismissReport');

export const useInbox = liveQuery('admin.listInbox', STEADY);
export const answerEnquiry = command('admin.answerEnquiry');
export const setInboxStatus = command('admin.setInboxStatus');

export const useSecurity = liveQuery('admin.getSecurity');
export const saveSecurity = command('admin.saveSecurity');

export const makeBackup = command('admin.makeBackup');
export const restoreBackup = command('admin.restoreBackup');
export const resetToSampleData = command('admin.resetToSampleData');
