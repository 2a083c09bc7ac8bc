import { parcelsCsv } from '@/lib/spreadsheet/exports';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useOrders = liveQuery('orders.listOrders');
export const useOrder = liveQuery('orders.getOrder');
export const useSales = liveQuery('orders.listSales', { keepPrevious: true });
export const useSale = liveQuery('orders.getSale');

/** Any question brings the area's code. The list itself is not asked for, as it is about to change. */
export function preloadOrdering(): void {
  useOrder.preload({ orderId: '' });
}

export const moveParcel = command('orders.moveParcel');
export const correctTracking = command('orders.correctTracking');
export const refundParcel = command('orders.refundParcel');
export const reviewParcel = command('orders.reviewParcel');

export async function exportSales(): Promise<Blob> {
  return parcelsCsv(await command('orders.exportSales')(), { withAddress: true });
}
