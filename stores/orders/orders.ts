import type { Period } from '@/lib/domain/orders/period';
import { parcelsCsv } from '@/lib/spreadsheet/exports';
import { command } from '../market/command';
import { liveQuery } from '../market/live-store';

export const useOrders = liveQuery('orders.listOrders');
export const useOrder = liveQuery('orders.getOrder');
export const useSales = liveQuery('orders.listSales', { keepPrevious: true });
export const useChosenSales = liveQuery('orders.getSales');

/** Any question brings the area's code. The list itself is not asked for, as it is about to change. */
export function preloadOrdering(): void {
  useOrder.preload({ orderId: '' });
}

export const moveParcel = command('orders.moveParcel');
export const shipParcels = command('orders.shipParcels');
export const answerCase = command('orders.answerCase');
export const listSaleIds = command('orders.listSaleIds');
export const correctTracking = command('orders.correctTracking');
export const refundParcel = command('orders.refundParcel');
export const reviewParcel = command('orders.reviewParcel');

export async function exportSales(period: Partial<Period>): Promise<Blob> {
  return parcelsCsv(await command('orders.exportSales')(period), { withAddress: true });
}
