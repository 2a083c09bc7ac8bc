import { listingsCsv } from '@/lib/spreadsheet/exports';
import { worthKeeping } from '../device/keep-data';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useOwnListings = liveQuery('selling.listOwnListings', {
  keepPrevious: true,
  simulatedLoad: 'myListings',
});
export const useOwnListing = liveQuery('selling.getOwnListing', { asStored: true });

export const useBatches = liveQuery('selling.listBatches');
export const useUndoPreview = liveQuery('selling.previewUndo');

export const saveListing = worthKeeping(command('selling.saveListing'));
export const duplicateListing = command('selling.duplicateListing');
export const listOwnListingIds = command('selling.listOwnListingIds');
export const setAway = command('selling.setAway');
export const undoBatch = command('selling.undoBatch');
export const forgetBatch = command('selling.forgetBatch');
export const deleteListings = command('selling.deleteListings');
export const changePrices = command('selling.changePrices');
export const markSold = command('selling.markSold');
export const markAvailable = command('selling.markAvailable');

export async function exportListings(options: { withVat: boolean }): Promise<Blob> {
  return listingsCsv(await command('selling.exportListings')(), options);
}

export const useReviewState = liveQuery('selling.getReviewState');
