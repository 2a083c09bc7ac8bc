import { listingsCsv } from '@/lib/spreadsheet/exports';
import { worthKeeping } from '../device/keep-data';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useOwnListings = liveQuery('selling.listOwnListings', {
  keepPrevious: true,
  simulatedLoad: 'myListings',
});
export const useOwnListing = liveQuery('selling.getOwnListing');

export const saveListing = worthKeeping(command('selling.saveListing'));
export const deleteListings = command('selling.deleteListings');
export const changePrices = command('selling.changePrices');
export const markSold = command('selling.markSold');
export const markAvailable = command('selling.markAvailable');

export async function exportListings(): Promise<Blob> {
  return listingsCsv(await command('selling.exportListings')());
}
